"""Buying and selling cards."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from campaign.credits.models import Reason
from campaign.journey import economy
from campaign.journey.economy import Listing
from campaign.journey.models import Campaign, ShopCard
from campaign.journey.runs import check_between_matches, held, move_to
from campaign.journey.side_decks import Kit
from campaign.journey.track import Track
from campaign.journey.whereabouts import Whereabouts
from game.engine.cards import Card, without
from game.engine.numbers import grouped, signed
from game.errors import RefusedError
from game.shown import PageChangedError, check_shown
from game.words.authored import authored


class TooLittleLeftError(RefusedError):
    """A purchase that would leave less than the next stake, and has not been confirmed."""


def listings() -> dict[Card, Listing]:
    """The circuit's."""
    return {row.listing.card: row.listing for row in ShopCard.objects.all()}


def why_not_on_sale(here: Whereabouts, listing: Listing) -> str:
    if opener := here.opener_of(listing):
        if here.status(opener) == "missed":
            return _("That shelf lay on a way that you did not take.")
        return _("On sale once you have passed {stage}.").format(stage=authored(opener))
    if listing.level > here.campaign.level:
        return _("On sale from level {level}.").format(level=listing.level)
    return ""


def _listing(campaign: Campaign, card: Card, owned: int | None) -> Listing:
    """`owned` is how many the player's page showed, so that a double click trades once."""
    check_between_matches(campaign)
    if owned not in (None, has := campaign.holdings.cards.count(card)):
        raise PageChangedError(
            _(
                "That trade was already made, or your cards have changed: you have {count} of "
                "{card}."
            ).format(count=has, card=signed(card))
        )
    if (listing := Track.of(campaign).storyline.listings.get(card)) is None:
        raise RefusedError(_("The shop does not deal in {card}.").format(card=signed(card)))
    return listing


def buy(
    player: Player,
    card: Card,
    owned: int | None = None,
    *,
    confirmed: bool = False,
    shown: str = "",
    track: Track | None = None,
) -> int:
    """Returns the price paid. `shown` is the price that the page had for the card."""
    with held(player, track) as campaign:
        listing, here = _listing(campaign, card, owned), Whereabouts(campaign)
        refusal = ngettext(
            "You bought nothing, as the price has changed: {card} now costs {count} credit.",
            "You bought nothing, as the price has changed: {card} now costs {count} credits.",
            listing.price,
        ).format(count=grouped(listing.price), card=signed(card))
        check_shown(shown, listing.price, refusal)
        if here.opener_of(listing):
            raise RefusedError(why_not_on_sale(here, listing))
        after = economy.buy(campaign.holdings, listing, campaign.level)
        if (stage := here.stage) and stage.is_for_purse and not confirmed:
            at_the_table = campaign.holdings_at(stage)._replace(credits=after.credits)
            if economy.is_short(at_the_table, stage.limits):
                raise TooLittleLeftError
        move_to(campaign, after, Reason.BOUGHT, note=card.name)
    return listing.price


def sell(
    player: Player,
    card: Card,
    owned: int | None = None,
    *,
    shown: str = "",
    track: Track | None = None,
) -> tuple[int, bool]:
    """Returns the credits received, and whether that has left a gap in the side deck."""
    with held(player, track) as campaign:
        listing, kit = _listing(campaign, card, owned), Kit(campaign, None)
        deck = kit.deck
        refusal = ngettext(
            "You sold nothing, as the price has changed: the shop now pays {count} credit for "
            "{card}.",
            "You sold nothing, as the price has changed: the shop now pays {count} credits for "
            "{card}.",
            listing.buy_back,
        ).format(count=grouped(listing.buy_back), card=signed(card))
        check_shown(shown, listing.price, refusal)
        move_to(campaign, economy.sell(campaign.holdings, listing), Reason.SOLD, note=card.name)
        if leaves_gap := bool(campaign.supply.problems(deck)):
            kit.remember(without(deck, card))
    return listing.buy_back, leaves_gap
