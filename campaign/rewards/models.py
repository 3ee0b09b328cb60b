from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy

from accounts.models import EARNED_PORTRAITS, Player
from campaign.journey.models import Storyline
from campaign.quests.models import Chapter, Rank
from game.models import Match
from game.words.authored import authored

# Each of these is a file in static/, and a rule in static/css/looks.css.
BACKS = ["copper-coin", "twin-suns", "starlane", "deep-water", "wroshyr", "circuit-board"]
BACKS += ["ember", "nebula", "gilded", "kyber", "daybreak", "many-moons"]
FELTS = ["dune", "tide", "canopy", "hull-plate", "lava", "star-chart", "royal", "aurora"]


class Kind(models.TextChoices):
    """Each is also the name of the player's field that holds the one in use."""

    CARD_BACK = "card_back", gettext_lazy("Card back")
    FELT = "felt", gettext_lazy("Felt")
    PORTRAIT = "portrait", gettext_lazy("Portrait")
    TITLE = "title", pgettext_lazy("beside a name", "Title")


FOLDERS = {Kind.CARD_BACK: "backs", Kind.FELT: "felts", Kind.PORTRAIT: "portraits"}
ART = {
    **dict.fromkeys(BACKS, Kind.CARD_BACK),
    **dict.fromkeys(FELTS, Kind.FELT),
    **dict.fromkeys(EARNED_PORTRAITS, Kind.PORTRAIT),
}


def art_choices() -> list[tuple[str, str]]:
    return [(name, f"{kind.label}: {name}") for name, kind in ART.items()]


def picture_of(art: str) -> str:
    return static(f"{FOLDERS[ART[art]]}/{art}.svg") if art else ""


class Reward(models.Model):
    name = models.CharField(max_length=24, unique=True)
    art = models.CharField(
        max_length=20,
        choices=art_choices,
        blank=True,
        help_text="Without art it is a title: its name stands beside the player's.",
    )
    medals_needed = models.PositiveSmallIntegerField(
        validators=[MinValueValidator(1), MaxValueValidator(10_000)],
        help_text="Medals that players already hold count. Asking for more takes it from nobody.",
    )
    is_for_a_streak = models.BooleanField(
        "for a daily streak",
        default=False,
        help_text="The number is then of days in a row, and no medal counts.",
    )
    lowest_rank = models.PositiveSmallIntegerField(
        choices=Rank, default=Rank.COPPER, help_text="Medals below this rank do not count."
    )
    chapter = models.ForeignKey(
        Chapter,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="only from the chapter",
    )
    storyline = models.ForeignKey(
        Storyline,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name="only from the campaign",
    )

    class Meta:
        app_label = "campaign"
        ordering = ["medals_needed", "lowest_rank", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["art"],
                condition=~models.Q(art=""),
                name="one_reward_for_each_art",
                violation_error_message="Another reward has that art. Edit that one instead.",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        if self.chapter_id and self.storyline_id:
            raise ValidationError("No medal is from a chapter and a campaign. Choose only one.")
        if self.is_for_a_streak and (self.chapter_id or self.storyline_id or self.lowest_rank > 1):
            raise ValidationError("A streak counts days, so it takes no rank, chapter or campaign.")

    @property
    def kind(self) -> Kind:
        return ART.get(self.art, Kind.TITLE)

    @property
    def value(self) -> str:
        """What a player who uses it has in their field."""
        return self.art or self.name

    @property
    def picture(self) -> str:
        return picture_of(self.art)

    def medals_in_words(self, count: int) -> str:
        """Such as "3 medals (gold or better)"."""
        if self.is_for_a_streak:
            words = ngettext("{count} day in a row", "{count} days in a row", count)
            return words.format(count=count)
        words = ngettext("{count} medal", "{count} medals", count).format(count=count)
        if source := self.chapter or self.storyline:
            words = _("{medals} from {place}").format(medals=words, place=authored(source))
        if self.lowest_rank == Rank.COPPER:
            return words
        ranks = str(Rank(self.lowest_rank).label)
        if self.lowest_rank < Rank.CRYSTAL:
            ranks = _("{rank} or better").format(rank=ranks)
        return f"{words} ({ranks})"

    @property
    def price(self) -> str:
        return self.medals_in_words(self.medals_needed)


class Unlock(models.Model):
    """A reward that stays a player's, whatever is asked for it later. `match` is what earned it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    reward = models.ForeignKey(Reward, models.CASCADE, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")

    class Meta:
        app_label = "campaign"
        verbose_name = "player's reward"
        constraints = [models.UniqueConstraint(fields=["player", "reward"], name="unlocked_once")]

    def __str__(self) -> str:
        return f"{self.player}: {self.reward}"
