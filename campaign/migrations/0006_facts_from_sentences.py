"""Reads the facts back out of the English sentences that tallies and match titles were kept as."""

import re
from typing import Any

from django.db import migrations

# How each kind of condition was worded. {n} is a figure or a card, and {w} a count with its noun.
WORDING = {
    "hand_cards_at_least": ("play at least {w}", "hand card"),
    "play_card": ("play a {n}", ""),
    "win_set_with_card": ("win a set with a {n}", ""),
    "win_set_on_total": ("win a set on exactly {n}", ""),
    "win_set_with_full_board": ("win a set by filling all nine slots", ""),
    "win_set_by_tiebreaker": ("win a tied set with the tiebreaker", ""),
    "win_set_by_at_least": ("win a set by {w} or more, with both standing", "point"),
    "rescues_at_least": ("come back from over 20{times}", "time"),
    "rescue_from": ("come back from {n} or more", ""),
    "win_sets_unaided": ("win {w} without a hand card", "set"),
    "win_set_playing": ("win a set with {w} in it", "hand card"),
    "win_sets_on_20": ("win {w} on 20", "set"),
    "win_set_on_at_most": ("win a set on {n} or less", ""),
    "win_set_by_exactly": ("win a set by exactly {w}", "point"),
    "win_set_with_slots_at_least": ("win a set with {n} or more cards on your board", ""),
    "win_set_with_slots_at_most": ("win a set with {n} or fewer cards on your board", ""),
    "opponent_busts": ("see them go bust{times}", "time"),
    "opponent_plays": ("make them play {w}", "hand card"),
    "tie_a_set": ("tie a set", ""),
    "flip_cards": ("flip {w} or more at once", "card"),
    "go_below_zero": ("take your total below zero", ""),
    "sets_lost_at_most": ("lose {at_most}", "set"),
    "hand_cards_at_most": ("play {at_most}", "hand card"),
    "avoid_card": ("never play a {n}", ""),
    "never_bust": ("never go bust", ""),
    "turns_at_most": ("take at most {w}", "turn"),
    "never_over_20": ("never go over 20", ""),
    "never_stand_below": ("never stand below {n}", ""),
    "never_stand_above": ("never stand above {n}", ""),
    "never_tie": ("never tie a set", ""),
}
TITLES = {
    "campaign": r"Level (?P<level>\d+) · (?:(?P<world>.*) · )?Campaign",
    "daily": r"Daily · (?P<quest>.*)",
    "quest": r"(?P<is_play_test>Play test · )?(?P<quest>.*)",
}
LESSONS = {
    "Your first match": "first-match",
    "The double": "double",
    "Flipping 2s and 4s": "flip-two-and-four",
    "Flipping 3s and 6s": "flip-three-and-six",
    "The tiebreaker": "tiebreaker",
    "One or two": "one-or-two",
}
AUTHORS_HAD = ["campaign.opponent", "campaign.chapter", "campaign.quest", "campaign.medal"]
AUTHORS_HAD += ["campaign.shopcard", "campaign.tier", "game.cardsetting", "game.onlinecard"]


def old_sentence(conditions: list[dict[str, Any]]) -> str:
    parts = [_fragment(each["kind"], each["value"]) for each in conditions]
    joined = " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:]))) or "win the match"
    return f"{joined[0].upper()}{joined[1:]}."


def _fragment(kind: str, value: Any) -> str:
    words, noun = WORDING.get(kind, (kind, ""))
    count = {1: "one", 2: "two", 3: "three", 4: "four"}.get(value, value)
    counted = f"{count} {noun}" if value == 1 else f"{count} {noun}s"
    return words.format(
        n=value,
        w=counted,
        times={1: "", 2: " twice"}.get(value, f" {counted}"),
        at_most=f"at most {counted}" if value else f"no {noun}",
    )


def _asked(conditions: list[dict[str, Any]]) -> str:
    parts = {c["kind"] if c["value"] is None else f"{c['kind']}={c['value']}" for c in conditions}
    return " ".join(["win", *sorted(parts)])


def tie_tallies_to_their_medals(apps: Any, schema_editor: Any) -> None:
    """The tally of a medal that has since been changed stays apart, as it was."""
    tallies, medals = (apps.get_model("campaign", name).objects for name in ("Tally", "Medal"))
    on_offer = {
        (medal.quest_id, medal.rank, old_sentence(medal.conditions)): _asked(medal.conditions)
        for medal in medals.all()
    }
    for tally in list(tallies.all()):
        tally.asked = on_offer.get((tally.quest_id, tally.rank, tally.text), f"earlier {tally.pk}")
        tally.save(update_fields=["asked"])


def read_titles(apps: Any, schema_editor: Any) -> None:
    matches = apps.get_model("game", "Match").objects
    for title, slug in LESSONS.items():
        matches.filter(mode="tutorial", title=title).update(title_facts={"lesson": slug})
    for mode, title in set(matches.filter(mode__in=TITLES).values_list("mode", "title").distinct()):
        if found := re.fullmatch(TITLES[mode], title):
            facts: dict[str, Any] = found.groupdict("")
            if mode == "campaign":
                facts["level"] = int(facts["level"])
            if mode == "quest":
                facts["is_play_test"] = bool(facts["is_play_test"])
            matches.filter(mode=mode, title=title).update(title_facts=facts)


def note_what_authors_were_given(apps: Any, schema_editor: Any) -> None:
    """So that a permission which an admin has taken from them is not given back."""
    if apps.get_model("auth", "Group").objects.filter(name="Authors").exists():
        for model in AUTHORS_HAD:
            apps.get_model("campaign", "ShippedItem").objects.get_or_create(key=f"authors/{model}")


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("campaign", "0005_plain_names_and_tally_asked"),
        ("game", "0003_plain_names_and_title_facts"),
    ]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (tie_tallies_to_their_medals, read_titles, note_what_authors_were_given)
    ]
