import secrets
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, Self

from django.db import models
from django.db.models import Q
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from game.engine.cards import CARDS
from game.engine.game import Game
from game.engine.moves import parse_move
from game.engine.record import parse_deal
from game.storage import recent_games
from game.storage.secrets import KeepsSecrets

CARD_CHOICES = [(name, name) for name in CARDS]
HUMAN_SEAT, COMPUTER_SEAT = 0, 1
# In seconds. A match whose clock is this long or longer is slow: nobody need be at its table.
DAY = 86_400
# Among a match's `title_facts`: it is on no profile, except for its own players.
UNLISTED = "is_unlisted"


def new_code() -> str:
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(12))


def no_misses() -> list[int]:
    return [0, 0]


class Computer(NamedTuple):
    """The computer's seat as it was when the match began. `bot` names how it plays."""

    name: str
    bot: str
    portrait: str
    greeting: str = ""
    winning: str = ""
    losing: str = ""
    # Names one of the site's own characters, whose words are then shown in the reader's language.
    character: str = ""
    room: str = ""
    # More that they say, by occasion.
    lines: Mapping[str, Sequence[str]] | None = None

    @property
    def portrait_url(self) -> str:
        return portrait_url(self.portrait)


def portrait_url(portrait: str) -> str:
    """From the name of a shipped drawing, or the address of an uploaded one."""
    return portrait if portrait.startswith("/") else static(f"portraits/{portrait}.svg")


class Ending(models.TextChoices):
    PLAYED = "played", "played to the end"
    RESIGNED = "resigned"
    TIMED_OUT = "timed out"
    LEFT = "left"
    # By its mode, as when an event is called off.
    STOPPED = "stopped"


class MatchQuerySet(models.QuerySet["Match"]):
    def of(self, player: Player) -> Self:
        return self.filter(Q(player0=player) | Q(player1=player))

    def with_players(self) -> Self:
        return self.select_related("player0", "player1")

    def unfinished(self, player: Player) -> Self:
        return self.of(player).filter(ending="")

    def between_people(self) -> Self:
        """Not against the computer, and not on one device."""
        return self.filter(computer__isnull=True, seat_names__isnull=True)


class Match(KeepsSecrets, models.Model):
    """A deal and the moves made on it. The state is never stored: it is replayed from these."""

    code = models.CharField(max_length=12, unique=True, default=new_code)
    mode = models.CharField(max_length=20)
    # Pages word the title anew from `title_facts`. This English copy is for other programs.
    title = models.CharField(max_length=200)
    title_facts = models.JSONField(default=dict)
    player0 = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    player1 = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    computer = models.JSONField(null=True)
    # Where two people share one device, its player has both seats, and these are their names.
    seat_names = models.JSONField(null=True)
    deal = models.JSONField()
    stake = models.PositiveBigIntegerField(default=0)
    allows_auto_stand = models.BooleanField(default=True)
    # If this is not set, auto-draw is allowed wherever auto-stand is.
    allows_auto_draw = models.BooleanField(null=True)
    # What the computer remembered of this player as the match began.
    talk = models.JSONField(null=True)
    moves = models.TextField(default="")
    version = models.PositiveIntegerField(default=0)
    ending = models.CharField(max_length=12, choices=Ending, default="")
    winner = models.PositiveSmallIntegerField(null=True)
    # Live matches only: seconds for a turn, when this one runs out, and turns missed in a row.
    clock = models.PositiveIntegerField(default=0)
    deadline = models.DateTimeField(null=True)
    misses = models.JSONField(default=no_misses)
    started_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)
    # While others may still play the same deal, the record and all made from it stay closed.
    closed_until = models.DateTimeField(null=True)

    objects = MatchQuerySet.as_manager()
    secret_names = ("deal", "game")

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return f"{self.title} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.code])

    @cached_property
    def game(self) -> Game:
        recent = recent_games.recall(self.code, self.moves)
        return recent or Game.start(parse_deal(self.deal), map(parse_move, self.moves.split()))

    @property
    def is_public(self) -> bool:
        """Whether the record, with its seed and both hands, may leave the server."""
        return self.winner is not None and (self.closed_until or timezone.now()) <= timezone.now()

    @property
    def is_slow(self) -> bool:
        return self.clock >= DAY

    @property
    def may_auto_draw(self) -> bool:
        return self.allows_auto_stand if self.allows_auto_draw is None else self.allows_auto_draw

    @property
    def opponent(self) -> Computer | None:
        return Computer(**self.computer) if self.computer else None

    @property
    def players(self) -> tuple[Player | None, Player | None]:
        return self.player0, self.player1

    @property
    def player_ids(self) -> tuple[int | None, int | None]:
        return self.player0_id, self.player1_id

    @property
    def names(self) -> tuple[str, str]:
        players = (p.username if p else "A former player" for p in self.players)
        first, second = self.seat_names or players
        return first, self.opponent.name if self.opponent else second

    def seat_of(self, player: Player | None) -> int | None:
        seated = self.player_ids
        return seated.index(player.pk) if player and player.pk in seated else None


class CardSetting(models.Model):
    card = models.CharField(max_length=4, choices=CARD_CHOICES, unique=True, editable=False)
    copies = models.PositiveSmallIntegerField(
        help_text="How many a player has where all cards are available, as in practice."
    )

    class Meta:
        ordering = ["id"]
        verbose_name = "card"

    def __str__(self) -> str:
        return self.card


class SideDeck(models.Model):
    """The side deck that a player last used in a mode."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    mode = models.CharField(max_length=40)
    cards = models.CharField(max_length=80)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode"], name="one_deck_a_mode")]

    def __str__(self) -> str:
        return self.cards
