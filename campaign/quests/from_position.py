"""Turning a replay's position into a draft: at once for an Author, or by way of a suggestion."""

import json
from itertools import count
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Max
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.relations import why_silent
from campaign.opponents.models import Opponent
from campaign.quests import history
from campaign.quests.models import Medal, Quest, Rank, Suggestion
from campaign.quests.setup import SIDES
from game.errors import RefusedError

MOST_WAITING = 10
LONGEST_POSITION = 1000
OF_A_SIDE = ("sets", "board", "stood", "hand", "hand_open", "hand_size", "opening")
FIELDS = [f"{side}_{part}" for side in SIDES for part in OF_A_SIDE]
FIELDS += ["tiebreaker", "flip", "starter", "first_turn", "missing", "draws"]
PositionForm = forms.modelform_factory(Quest, fields=FIELDS)


def read_position(text: str) -> dict[str, Any]:
    """Whoever sends it may have written it, so it is checked as the editor would check it."""
    refusal = RefusedError(_("That position could not be read. Choose one in a replay."))
    try:
        given = json.loads(text) if len(text) <= LONGEST_POSITION else None
    except (ValueError, RecursionError) as error:
        raise refusal from error
    if not isinstance(given, dict) or not all(isinstance(v, str | int) for v in given.values()):
        raise refusal
    defaults = {name: getattr(Quest(), name) for name in FIELDS}
    form = PositionForm(defaults | {f"{side}_hand_size": 0 for side in SIDES} | given)
    if not form.is_valid():
        raise refusal
    name = given.get("opponent")
    known = Opponent.objects.filter(name=name).first() if str(name).isprintable() else None
    fields = {name: getattr(form.instance, name) for name in FIELDS}
    return fields | {"opponent": known.slug if known else ""}


def as_quest(position: dict[str, Any]) -> Quest:
    """It is not saved. An opponent whom the site does not know gives way to the most skilled."""
    quest = Quest(**{name: position[name] for name in FIELDS})
    opponent = Opponent.objects.filter(slug=position["opponent"]).first()
    if (opponent := opponent or Opponent.objects.order_by("-skill").first()) is None:
        raise RefusedError(_("No quest can be made, because the site has no opponents."))
    quest.opponent = opponent
    if quest.draws:
        quest.shows_draws = quest.opponent_hand_open = True
    return quest


def free_slug(stem: str) -> str:
    taken = set(Quest.objects.filter(slug__startswith=stem).values_list("slug", flat=True))
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


@transaction.atomic
def make_draft(idea: Suggestion, author: Player) -> Quest:
    quest = as_quest(idea.position)
    quest.title, quest.story, quest.byline = (
        idea.title,
        idea.note or idea.title,
        idea.player.username[:80],
    )
    quest.slug = free_slug(slugify(idea.title)[:40] or "quest")
    quest.order = (Quest.objects.aggregate(last=Max("order"))["last"] or 0) + 1
    quest.save()
    Medal.objects.create(quest=quest, rank=Rank.COPPER, title="Winner")
    history.record(quest, author, history.FROM_A_REPLAY)
    return quest


@transaction.atomic
def send(idea: Suggestion) -> None:
    if refusal := why_silent(idea.player):
        raise RefusedError(refusal)
    idea.player.lock()
    waiting = list(Suggestion.objects.filter(player=idea.player, status=Suggestion.Status.WAITING))
    if any(
        (s.title, s.note, s.position) == (idea.title, idea.note, idea.position) for s in waiting
    ):
        return
    if len(waiting) >= MOST_WAITING:
        refusal = _("You have {count} suggestions waiting. Send more once some are answered.")
        raise RefusedError(refusal.format(count=len(waiting)))
    idea.save()


@transaction.atomic
def answer(number: int, author: Player, *, accept: bool) -> Suggestion | None:
    """The first answer stands, so this returns the suggestion as it is afterwards."""
    idea = Suggestion.objects.select_for_update().filter(pk=number).first()
    if idea and idea.status == Suggestion.Status.WAITING:
        idea.quest = make_draft(idea, author) if accept else None
        idea.status = Suggestion.Status.ACCEPTED if accept else Suggestion.Status.DECLINED
        idea.save()
    return idea
