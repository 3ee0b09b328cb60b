from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from campaign.conditions import Feat
from campaign.conditions.goals import Challenge, allows_auto_draw
from campaign.daily.models import Daily, DailyEntry, DailyPick
from campaign.quests.models import Quest
from game import matches
from game.engine.deal import Deal
from game.engine.record import parse_deal, write_deal
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Computer, Match
from game.shown import PageChangedError, has_changed

MODE = "daily"
DAY = timedelta(days=1)
DEALS_TRIED = 400
CLOSED = gettext_noop("That day's challenge has closed. Here is today's.")


def this_day() -> date:
    return timezone.now().astimezone(UTC).date()


def todays() -> Daily:
    day = this_day()
    if daily := Daily.objects.filter(day=day).first():
        return daily
    quest = _quest_of(day)
    copy = {
        "title": quest.title,
        "story": quest.story,
        "computer": quest.computer._asdict(),
        "deal": write_deal(_fair_deal(quest)),
        "challenges": [medal.challenge.write() for medal in quest.medals.all()],
    }
    return Daily.objects.get_or_create(day=day, defaults=copy)[0]


def _quest_of(day: date) -> Quest:
    published = Quest.objects.on_offer()
    if chosen := published.filter(pk__in=DailyPick.objects.filter(day=day).values("quest")).first():
        return chosen
    # A puzzle's draws are no secret to those who have played it.
    if not (quests := list(published.filter(draws="") or published)):
        raise RefusedError(_("There is no daily challenge, because no quest is published."))
    return quests[day.toordinal() % len(quests)]


def _fair_deal(quest: Quest) -> Deal:
    """Nobody may choose cards or draw again, so the hand should leave every goal possible."""
    setup = quest.setup
    conditions = [c for medal in quest.medals.all() for c in medal.challenge.conditions]
    feats = [condition for condition in conditions if isinstance(condition, Feat)]
    wanted = tuple(dict.fromkeys(card for feat in feats for card in feat.wanted_cards()[:2]))
    deck, bounds = setup.supply.filled(wanted), setup.bounds

    def goals_out_of_reach(deal: Deal) -> int:
        dealt = bounds._replace(cards=deal.hands[HUMAN_SEAT])
        return sum(bool(feat.problem(dealt)) for feat in feats)

    secret = matches.new_seed()
    seeds = (sha256(f"{secret}/{n}".encode()).hexdigest() for n in range(DEALS_TRIED))
    return min((setup.deal(s, deck, quest.opponent.cards) for s in seeds), key=goals_out_of_reach)


def counted_entry(player: Player | None, day: date) -> DailyEntry | None:
    entries = DailyEntry.objects.filter(player=player, daily=day, is_counted=True)
    return entries.select_related("match").first() if player else None


def streak(player: Player | None, day: date) -> int:
    """Days in a row that the player has taken it on. Today's is not missed until the day ends."""
    latest = counted_entry(player, day) or counted_entry(player, day - DAY)
    return latest.streak if latest else 0


def start(player: Player, shown: str = "") -> Match:
    """`shown` is the day that the player's page was for."""
    daily = todays()
    if has_changed(shown, daily.day):
        for entry in DailyEntry.objects.filter(player=player, match__ending=""):
            if str(entry.daily_id) == shown:
                return entry.match
        raise PageChangedError(_(CLOSED))

    def unless_under_way(match: Match) -> Match | None:
        return Match.objects.unfinished(player).filter(daily_entry__daily=daily).first()

    def enter(match: Match) -> None:
        is_counted = counted_entry(player, daily.day) is None
        days = streak(player, daily.day) + 1 if is_counted else 0
        DailyEntry.objects.create(
            daily=daily, player=player, match=match, is_counted=is_counted, streak=days
        )

    deal = parse_deal(daily.deal)
    terms = matches.Terms(
        MODE,
        (player, Computer(**daily.computer)),
        deal,
        {"quest": daily.title},
        allows_auto_stand=False,
        allows_auto_draw=allows_auto_draw(deal.script, map(Challenge.read, daily.challenges)),
        closed_until=datetime.combine(daily.day + DAY, time(), UTC),
    )
    return matches.start(terms, unless=unless_under_way, on_stored=enter)
