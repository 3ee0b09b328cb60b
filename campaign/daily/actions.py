from datetime import date, datetime
from hashlib import sha256

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from campaign.conditions import Feat
from campaign.conditions.goals import Challenge, allows_auto_draw
from campaign.daily.days import DAY as DAY
from campaign.daily.days import end_of, streak_with
from campaign.daily.days import streak as streak
from campaign.daily.days import this_day as this_day
from campaign.daily.models import Daily, DailyAnswer, DailyEntry, DailyPick
from campaign.quests.models import Quest
from game import matches
from game.engine.deal import Deal
from game.engine.moves import Move
from game.engine.record import parse_deal, write_deal
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Computer, Match
from game.puzzles import actions as puzzles
from game.puzzles.models import Puzzle
from game.shown import PageChangedError, has_changed

MODE = "daily"
LEAST_PUZZLE_RATING = 1400
DEALS_TRIED = 400
CLOSED = gettext_noop("That day's challenge has closed. Here is today's.")


def todays(zone: int = 0) -> Daily:
    day = this_day(zone)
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
    published = Quest.objects.on_offer(day)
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


def start(player: Player, shown: str = "", zone: int = 0) -> Match:
    """`shown` is the day that the player's page was for."""
    daily = todays(zone)
    if has_changed(shown, daily.day):
        for entry in DailyEntry.objects.filter(player=player, match__ending=""):
            if str(entry.daily_id) == shown:
                return entry.match
        raise PageChangedError(_(CLOSED))
    return start_on(player, daily, end_of(daily.day, zone), may_count=True)


def start_on(
    player: Player, daily: Daily, closed_until: datetime, *, may_count: bool = False
) -> Match:
    def unless_under_way(match: Match) -> Match | None:
        return Match.objects.unfinished(player).filter(daily_entry__daily=daily).first()

    def enter(match: Match) -> None:
        earlier = DailyEntry.objects.filter(player=player, daily=daily)
        is_counted = may_count and not earlier.exists()
        days = streak_with(player, daily.day) if is_counted else 0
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
        closed_until=closed_until,
    )
    return matches.start(terms, unless=unless_under_way, on_stored=enter)


def puzzle_of(daily: Daily) -> Puzzle | None:
    """One of the harder ones, which no other day has had if that can be helped."""
    if daily.puzzle_id is None:
        offered = Puzzle.objects.filter(is_retired=False).order_by("code")
        unused = offered.exclude(pk__in=Daily.objects.exclude(puzzle=None).values("puzzle"))
        hard = unused.filter(rating__gte=LEAST_PUZZLE_RATING)
        choices = (hard.filter(code__gte=matches.new_seed()[:4]), hard, unused, offered)
        if chosen := next(filter(None, (among.first() for among in choices)), None):
            Daily.objects.filter(pk=daily.pk, puzzle=None).update(puzzle=chosen)
            daily.refresh_from_db(fields=["puzzle"])
    return daily.puzzle


def counted_answer(player: Player | None, day: date) -> DailyAnswer | None:
    return DailyAnswer.objects.filter(player=player, daily=day).first() if player else None


@transaction.atomic
def answer(player: Player, daily: Daily, move: Move, *, is_today: bool) -> DailyAnswer | None:
    """Returns the answer that counts for the day, which may be an earlier one."""
    assert daily.puzzle
    puzzles.answer(player, daily.puzzle, move, rated=False)
    if (counted := counted_answer(player, daily.day)) or not is_today:
        return counted
    return DailyAnswer.objects.create(
        daily=daily,
        player=player,
        move=str(move),
        is_right=puzzles.is_right(daily.puzzle, move),
        streak=streak_with(player, daily.day),
    )
