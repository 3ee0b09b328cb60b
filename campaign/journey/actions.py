"""What a player can do in the campaign. Each action holds the campaign's row while it works."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts.models import Player
from campaign.credits.models import LedgerEntry, Reason
from campaign.journey import economy
from campaign.journey.economy import Holdings, Listing
from campaign.journey.models import Campaign, ShopCard, Victory
from campaign.opponents.models import Opponent
from game import matches
from game.decks import ready_deck, remember_deck
from game.engine.cards import Card, without
from game.engine.deal import Deal
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Match
from game.shown import PageChangedError, check_shown, has_changed
from game.words.numbers import grouped

MODE = "campaign"


def roster() -> QuerySet[Opponent]:
    return Opponent.objects.filter(in_campaign=True)


def current(player: Player | None) -> Campaign:
    """The player's campaign, or an unsaved one at its beginning."""
    saved = Campaign.objects.select_related("opponent", "match").filter(is_current=True)
    if player and (campaign := saved.filter(player=player).first()):
        return campaign
    if (first := roster().first()) is None:
        raise RefusedError(_("The campaign has no opponents yet. An admin can add some."))
    campaign = Campaign(opponent=first)
    campaign.holdings = economy.opening(first.purse)
    campaign.mark_entry()
    return campaign


@contextmanager
def held(player: Player) -> Iterator[Campaign]:
    """The player's campaign, saved and locked."""
    with transaction.atomic():
        player.lock()
        campaign = (
            Campaign.objects.select_for_update().filter(player=player, is_current=True).first()
        )
        if campaign is None:
            campaign = current(None)
            campaign.player = player
            campaign.save()
            campaign.ledger.create(
                reason=Reason.OPENING, amount=campaign.credits, purse_amount=campaign.purse
            )
        yield campaign


def _between_matches(campaign: Campaign) -> None:
    if campaign.match_id:
        raise RefusedError(_("You have a match under way. Finish or quit it first."))
    if campaign.finished_at:
        raise RefusedError(_("This campaign is over: every purse is won."))


def _move_to(
    campaign: Campaign, after: Holdings, reason: Reason, match: Match | None = None, note: str = ""
) -> None:
    """The only way that credits change."""
    LedgerEntry.objects.create(
        campaign=campaign,
        reason=reason,
        amount=after.credits - campaign.credits,
        purse_amount=after.purse - campaign.purse,
        match=match,
        note=note,
    )
    campaign.holdings = after
    campaign.save()


def start_match(player: Player, stake: int, opponent_slug: str = "", shown: str = "") -> Match:
    """Take the stake and deal. Asked twice, it gives the same match."""
    seen = current(player)
    opponent = seen.opponent
    deal = Deal(matches.new_seed(), (ready_deck(player, MODE, seen.supply), opponent.cards))
    facts = {"level": seen.level, "world": opponent.world}

    def unless_it_has_moved_on(match: Match) -> Match | None:
        with held(player) as campaign:
            if campaign.match:
                return campaign.match
            _between_matches(campaign)
            if (
                (campaign.opponent_id, campaign.cards) != (opponent.pk, seen.cards)
                or has_changed(opponent_slug, opponent.slug)
                or has_changed(shown, campaign.table_mark)
            ):
                raise PageChangedError(
                    _("The campaign has moved on since that page. Choose your stake again.")
                )
            economy.place_stake(campaign.holdings, campaign.limits, stake)  # refuse before storing
        return None

    def take_the_stake(match: Match) -> None:
        with held(player) as campaign:
            campaign.match = match
            after = economy.place_stake(campaign.holdings, campaign.limits, stake)
            _move_to(campaign, after, Reason.STAKE, match)

    occasion = "last_credits" if stake >= seen.purse else ""
    terms = matches.Terms(MODE, (player, opponent.computer), deal, facts, stake, occasion=occasion)
    return matches.start(terms, unless=unless_it_has_moved_on, on_stored=take_the_stake)


def settle(match: Match) -> None:
    campaign = Campaign.objects.select_for_update().get(match=match)
    won = match.winner == HUMAN_SEAT
    campaign.match = None
    campaign.matches_played += 1
    campaign.matches_won += won
    after = economy.settle(campaign.holdings, match.stake, won=won)
    _move_to(campaign, after, Reason.WON if won else Reason.LOST, match)
    if not campaign.purse:
        _advance(campaign, match)


def _advance(campaign: Campaign, match: Match) -> None:
    Victory.objects.create(
        campaign=campaign,
        opponent=campaign.opponent,
        level=campaign.level,
        match=match,
        matches_so_far=campaign.matches_played,
    )
    following = roster().exclude(pk__in=campaign.victories.values("opponent")).first()
    if following is None:
        campaign.finished_at = timezone.now()
    else:
        campaign.level += 1
        campaign.opponent = following
        _move_to(campaign, campaign.holdings._replace(purse=following.purse), Reason.NEW_LEVEL)
        campaign.mark_entry()
    campaign.save()


MOVED_ON = gettext_noop(
    "Nothing was changed, because your campaign has moved on since that page. Here it is."
)


def retry_level(player: Player, shown: str = "") -> None:
    """Where there is nothing to undo, as on a second press, it does nothing and is not counted."""
    with held(player) as campaign:
        _between_matches(campaign)
        if campaign.holdings != campaign.on_entry:
            check_shown(shown, campaign.progress_mark, _(MOVED_ON))
            campaign.retries += 1
            _move_to(campaign, campaign.on_entry, Reason.RETRY)


@transaction.atomic
def start_again(player: Player, shown: str = "") -> None:
    player.lock()
    if not Campaign.objects.filter(player=player, is_current=True).exists():
        return  # the next one begins with the first stake or trade
    with held(player) as campaign:
        check_shown(shown, campaign.progress_mark, _(MOVED_ON))
        if not campaign.finished_at:
            _between_matches(campaign)
        campaign.is_current = False
        campaign.save()


def spent_on_cards(campaign: Campaign) -> int:
    """A retry gives back what was spent in its level, so that does not count."""
    spent = on_entry = 0
    for reason, amount in campaign.ledger.order_by("id").values_list("reason", "amount"):
        if reason == Reason.BOUGHT:
            spent -= amount
        elif reason == Reason.NEW_LEVEL:
            on_entry = spent
        elif reason == Reason.RETRY:
            spent = on_entry
    return spent


class TooLittleLeftError(RefusedError):
    """A purchase that would leave less than the next stake, and has not been confirmed."""


def listings() -> dict[Card, Listing]:
    return {row.listing.card: row.listing for row in ShopCard.objects.all()}


def _listing(campaign: Campaign, card: Card, owned: int | None) -> Listing:
    """`owned` is how many the player's page showed, so that a double click trades once."""
    _between_matches(campaign)
    if owned not in (None, has := campaign.holdings.cards.count(card)):
        raise PageChangedError(
            _(
                "That trade was already made, or your cards have changed: you have {count} of "
                "{card}."
            ).format(count=has, card=card)
        )
    if (listing := listings().get(card)) is None:
        raise RefusedError(_("The shop does not deal in {card}.").format(card=card))
    return listing


def buy(
    player: Player,
    card: Card,
    owned: int | None = None,
    *,
    confirmed: bool = False,
    shown: str = "",
) -> int:
    """Returns the price paid. `shown` is the price that the page had for the card."""
    with held(player) as campaign:
        listing = _listing(campaign, card, owned)
        refusal = ngettext(
            "You bought nothing, as the price has changed: {card} now costs {count} credit.",
            "You bought nothing, as the price has changed: {card} now costs {count} credits.",
            listing.price,
        ).format(count=grouped(listing.price), card=card)
        check_shown(shown, listing.price, refusal)
        after = economy.buy(campaign.holdings, listing, campaign.level)
        if economy.is_short(after, campaign.limits) and not confirmed:
            raise TooLittleLeftError
        _move_to(campaign, after, Reason.BOUGHT, note=card.name)
    return listing.price


def sell(
    player: Player, card: Card, owned: int | None = None, *, shown: str = ""
) -> tuple[int, bool]:
    """Returns the credits received, and whether that has left a gap in the side deck."""
    with held(player) as campaign:
        listing, deck = _listing(campaign, card, owned), ready_deck(player, MODE, campaign.supply)
        refusal = ngettext(
            "You sold nothing, as the price has changed: the shop now pays {count} credit for "
            "{card}.",
            "You sold nothing, as the price has changed: the shop now pays {count} credits for "
            "{card}.",
            listing.buy_back,
        ).format(count=grouped(listing.buy_back), card=card)
        check_shown(shown, listing.price, refusal)
        _move_to(campaign, economy.sell(campaign.holdings, listing), Reason.SOLD, note=card.name)
        if leaves_gap := bool(campaign.supply.problems(deck)):
            remember_deck(player, MODE, without(deck, card))
    return listing.buy_back, leaves_gap
