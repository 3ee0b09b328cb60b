"""One table of a campaign: who sits there, what is asked, and what is won."""

from functools import cached_property
from typing import Any

from django.core.validators import MaxValueValidator
from django.db import models
from django.utils.translation import gettext as _

from campaign.conditions import QuestBounds, parse_conditions
from campaign.conditions.goals import Challenge
from campaign.credits.amounts import Limits
from campaign.journey.economy import Prize
from campaign.journey.medals import FIRST_RANK, read_conditions, read_medals
from campaign.journey.models.storylines import Storyline
from campaign.journey.scenes import read_scene
from campaign.journey.stock import LONGEST_SHELF
from campaign.opponents.models import CREDIT_LIMITS, Opponent
from campaign.twists.fields import FirstTurn, TwistFields
from campaign.validation import Problems
from game.bots.skill import MASTER_SKILL
from game.decks import size_problems
from game.engine.cards import CARDS, HAND_SIZE, Cards, in_order, parse_cards, write_cards
from game.engine.deal import Deal, Script
from game.engine.errors import MalformedError
from game.engine.position import Position
from game.engine.rules import SETS_TO_WIN, Rules
from game.models import COMPUTER_SEAT, HUMAN_SEAT, Computer
from game.rooms import room_choices, room_named
from game.widgets import house_rules
from game.words.authored import authored
from game.words.teller import Teller
from game.words.twists import twist_line

MOST_STAGES, MOST_WAYS_ON = 60, 3
SETS_AHEAD = [(sets, str(sets)) for sets in range(SETS_TO_WIN)]
HAND_SIZES = [(size, str(size)) for size in range(HAND_SIZE + 1)]


class Stage(TwistFields):
    class Kind(models.TextChoices):
        NEXT = "next", "The next stage on the way"
        CHOICE = "choice", "A choice: players take either this or the stage before it"
        SIDE = "side", "A side table: optional, and open once the stage before it is passed"

    class Goal(models.TextChoices):
        PURSE = "purse", "Empty their purse"
        MATCH = "match", "Win one match, for no stake"

    storyline = models.ForeignKey(
        Storyline, models.CASCADE, related_name="stages", verbose_name="campaign"
    )
    title = models.CharField(max_length=40)
    slug = models.SlugField("id", help_text="Names it in its address and in packs.")
    teaser = models.CharField(
        max_length=140, blank=True, help_text="What a player reads before choosing to go there."
    )
    order = models.PositiveIntegerField(default=0)
    kind = models.CharField("on the map", max_length=10, choices=Kind, default=Kind.NEXT)
    # The ids of later stages. With none, the next in the list follows: see `journey.ways`.
    leads_to = models.JSONField(default=list, blank=True)
    is_ending = models.BooleanField(
        "it ends the campaign", default=False, help_text="The last stage does so in any case."
    )
    is_retired = models.BooleanField(
        "retired",
        default=False,
        help_text="The way goes round it. A player already at its table can still finish it.",
    )

    opponent = models.ForeignKey(Opponent, models.CASCADE, related_name="+")
    world = models.CharField(max_length=40, blank=True, help_text="Empty for the opponent's own.")
    place = models.CharField(max_length=60, blank=True)
    room = models.CharField(max_length=20, choices=room_choices, blank=True)
    opponent_deck = models.CharField(
        "their side deck here", max_length=200, blank=True, help_text="Ten cards, or none."
    )
    skill = models.PositiveSmallIntegerField(
        "their skill here",
        null=True,
        blank=True,
        validators=[MaxValueValidator(MASTER_SKILL)],
        help_text="From 0 to 100, or empty for their own.",
    )

    goal = models.CharField("to pass", max_length=10, choices=Goal, default=Goal.PURSE)
    purse = models.PositiveIntegerField(
        default=100, validators=CREDIT_LIMITS, help_text="A player already there keeps the old one."
    )
    min_stake = models.PositiveIntegerField("lowest stake", default=10, validators=CREDIT_LIMITS)
    max_stake = models.PositiveIntegerField("highest stake", default=100, validators=CREDIT_LIMITS)
    conditions = models.JSONField(
        default=list, blank=True, help_text="What the one match must also meet, if anything."
    )

    before = models.JSONField("scene before", default=list, blank=True)
    after = models.JSONField("scene after", default=list, blank=True)
    prize_cards = models.CharField("cards", max_length=80, blank=True)
    prize_credits = models.PositiveIntegerField("credits", default=0, validators=CREDIT_LIMITS[1:])
    prize_shelf = models.CharField(
        "opens the shelf",
        max_length=LONGEST_SHELF,
        blank=True,
        help_text="The name of a shelf in the campaign's shop, which stays shut until then.",
    )
    medals = models.JSONField(default=list, blank=True)

    tiebreaker = models.CharField(
        max_length=10, choices=house_rules.choices("tiebreaker"), default="last"
    )
    flip = models.CharField(max_length=10, choices=house_rules.choices("flip"), default="own")
    starter = models.CharField(
        max_length=10, choices=house_rules.choices("starter"), default="random"
    )
    first_turn = models.CharField(
        "who draws first", max_length=10, choices=FirstTurn, default=FirstTurn.RANDOM
    )
    player_hand_size = models.PositiveSmallIntegerField(
        "cards in the player's hand", choices=HAND_SIZES, default=HAND_SIZE
    )
    opponent_hand_size = models.PositiveSmallIntegerField(
        "cards in the opponent's hand", choices=HAND_SIZES, default=HAND_SIZE
    )
    player_sets = models.PositiveSmallIntegerField(
        "sets given to the player", choices=SETS_AHEAD, default=0
    )
    opponent_sets = models.PositiveSmallIntegerField(
        "sets given to the opponent", choices=SETS_AHEAD, default=0
    )
    borrowed_deck = models.CharField(
        max_length=200, blank=True, help_text="Ten cards that the player must use, or none."
    )

    class Meta:
        app_label = "campaign"
        ordering = ["order", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["storyline", "slug"],
                name="one_stage_an_id",
                violation_error_message="Another stage of this campaign has that id.",
            )
        ]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        self.slug = self.slug.lower()
        vars(self).pop("table", None)
        problems = Problems(self)
        _twists, barred = self.read_twists(problems)
        for name in ("opponent_deck", "borrowed_deck"):
            if deck := problems.tidy(name, parse_cards, write_cards):
                problems.add(name, *size_problems(deck))
        problems.tidy("prize_cards", parse_cards, write_cards)
        self.prize_shelf = " ".join(self.prize_shelf.split())
        if barred and self.borrowed_deck:
            problems.add("barred", "The player borrows a deck here, so there is nothing to bar.")
        if self.min_stake and self.max_stake and self.min_stake > self.max_stake:
            problems.add("max_stake", "The highest stake cannot be below the lowest.")
        if self.conditions and self.is_for_purse:
            problems.add("conditions", "Only a stage that is passed in one match has conditions.")
        self._check_ways_on(problems)
        borrowed = () if "borrowed_deck" in problems.found else parse_cards(self.borrowed_deck)
        cards = borrowed or tuple(card for card in CARDS.values() if card not in barred)
        bounds = QuestBounds(
            cards if self.player_hand_size else (),
            self.player_hand_size or 0,
            self.opponent_hand_size or 0,
            SETS_TO_WIN - (self.player_sets or 0),
        )
        readers: dict[str, Any] = {
            "before": read_scene,
            "after": read_scene,
            "conditions": lambda stored: read_conditions(stored, bounds),
            "medals": lambda stored: read_medals(stored, bounds),
        }
        for name, read in readers.items():
            try:
                setattr(self, name, read(getattr(self, name) or []))
            except MalformedError as error:
                problems.add(name, str(error))
        problems.raise_any()

    def _check_ways_on(self, problems: Problems) -> None:
        self.leads_to = self.leads_to or []
        if len(self.leads_to) > MOST_WAYS_ON:
            problems.add("leads_to", f"A stage leads to at most {MOST_WAYS_ON} others.")
        if self.leads_to and (self.is_side or self.is_ending):
            what = "A side table" if self.is_side else "An ending"
            problems.add("leads_to", f"{what} leads to no other stage.")
        if self.is_side and self.is_ending:
            problems.add("is_ending", "A side table cannot end the campaign.")

    @property
    def is_side(self) -> bool:
        return self.kind == self.Kind.SIDE

    @property
    def is_for_purse(self) -> bool:
        return self.goal == self.Goal.PURSE

    @property
    def limits(self) -> Limits:
        return Limits(self.min_stake, self.max_stake)

    @property
    def prize(self) -> Prize:
        return Prize(parse_cards(self.prize_cards), self.prize_credits, self.prize_shelf)

    @property
    def world_name(self) -> str:
        return self.world or self.opponent.world

    @property
    def where(self) -> str:
        place = self.place or ("" if self.world else self.opponent.place)
        return ", ".join(map(authored, filter(None, (place, self.world_name))))

    @property
    def computer(self) -> Computer:
        own = self.opponent.computer
        bot = own.bot if self.skill is None else f"{self.skill}:{self.opponent.temperament}"
        return own._replace(bot=bot, room=room_named(self.room, self.world or own.room))

    @property
    def their_cards(self) -> Cards:
        return in_order(parse_cards(self.opponent_deck)) or self.opponent.cards

    @cached_property
    def table(self) -> Deal:
        """Its matches' deal, but for the seed and, unless it is borrowed, the player's deck."""
        twists, barred = self.read_twists(Problems(self))
        borrowed = in_order(parse_cards(self.borrowed_deck))
        mover = {"player": HUMAN_SEAT, "opponent": COMPUTER_SEAT}.get(self.first_turn)
        return Deal(
            "",
            (borrowed, self.their_cards),
            Rules(self.tiebreaker, self.flip, self.starter),
            Position((self.player_sets, self.opponent_sets)),
            Script(hand_sizes=(self.player_hand_size, self.opponent_hand_size), mover=mover),
            twists,
            barred,
            is_borrowed=bool(borrowed),
        )

    @property
    def twist(self) -> str:
        teller = Teller(("", authored(self.opponent.name)), HUMAN_SEAT)
        return twist_line(self.table, teller, with_handicaps=True)

    @property
    def to_pass(self) -> Challenge:
        return Challenge(0, _("To pass"), parse_conditions(self.conditions))

    @property
    def challenges(self) -> list[Challenge]:
        """Its medals."""
        return [
            Challenge(rank, medal["title"], parse_conditions(medal["conditions"]))
            for rank, medal in enumerate(self.medals, FIRST_RANK)
        ]
