"""Levels and ratings as others see them: at the table, and on a profile."""

from itertools import accumulate
from math import ceil, floor

from django.db.models import Q
from django.template.defaultfilters import date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Player
from game.live.levels import Progress
from game.live.models import RankedResult, Rating, SlowStanding, Standing
from game.models import Match
from game.storage.rows import rows_where
from game.widgets.charts import Chart

MATCHES_CHARTED, CHART_STEP = 100, 50


def rating_in_words(record: Rating) -> str:
    """A question mark shows that it is provisional."""
    return f"{record.rating:.0f}{'?' if record.matches_to_settle else ''}"


def seats_in_words(match: Match) -> tuple[str, str]:
    """Each seat's level, and the rating that matches of this pace change."""
    ids = match.player_ids
    levels = {row.pk: row for row in rows_where(Standing, "player_id", *ids)}
    slow = rows_where(SlowStanding, "player_id", *ids) if match.is_slow else None
    records = levels if slow is None else {row.pk: row for row in slow}

    def in_words(player: Player | None) -> str:
        if player is None:
            return ""
        if player.is_guest:
            return _("Guest")
        level = Progress.after(levels[player.pk].level_wins if player.pk in levels else 0).level
        rating = rating_in_words(records.get(player.pk) or Standing())
        return _("Level {level} · {rating}").format(level=level, rating=rating)

    return in_words(match.player0), in_words(match.player1)


def rating_chart(record: Rating) -> Chart | None:
    """Worked back from today's rating, through what each match changed."""
    own = Q(winner=record.pk) | Q(loser=record.pk)
    results = RankedResult.objects.filter(own, is_slow=isinstance(record, SlowStanding))
    newest = results.order_by("-match__ended_at", "-pk")[:MATCHES_CHARTED]
    if not (changes := list(newest.values_list("day", "winner", "gained", "lost"))):
        return None
    undone = (-gained if winner == record.pk else lost for _day, winner, gained, lost in changes)
    ratings = list(accumulate(undone, initial=round(record.rating)))[::-1]
    by_day = {change[0]: rating for change, rating in zip(changes[::-1], ratings[1:], strict=True)}
    summary = ngettext(
        "From {first} to {last}, in {count} ranked match.",
        "From {first} to {last}, in {count} ranked matches.",
        len(changes),
    ).format(first=ratings[0], last=ratings[-1], count=len(changes))
    return Chart(
        summary,
        ratings,
        top=CHART_STEP * ceil((max(ratings) + 1) / CHART_STEP),
        bottom=CHART_STEP * floor((min(ratings) - 1) / CHART_STEP),
        rows=[(date(day, _("j M Y")), str(rating)) for day, rating in by_day.items()],
    )
