"""A stage's medals and conditions, checked and put in their stored form."""

from typing import Any

from campaign.conditions import QuestBounds, parse_conditions, write_conditions
from campaign.conditions.goals import Challenge
from game.engine.errors import MalformedError

# They are bronze, silver and gold, by the quests' ranks.
FIRST_RANK, MOST_MEDALS = 2, 3
MOST_CONDITIONS, LONGEST_TITLE = 6, 40


def read_conditions(stored: object, bounds: QuestBounds) -> list[dict[str, object]]:
    conditions = parse_conditions(stored)
    if len(conditions) > MOST_CONDITIONS:
        raise MalformedError(f"There can be at most {MOST_CONDITIONS} conditions.")
    if problems := " ".join(filter(None, (each.problem(bounds) for each in conditions))):
        raise MalformedError(problems)
    return write_conditions(conditions)


def read_medals(stored: object, bounds: QuestBounds) -> list[dict[str, Any]]:
    if not isinstance(stored, list) or not all(isinstance(medal, dict) for medal in stored):
        raise MalformedError("List the medals, each with a title and its conditions.")
    if len(stored) > MOST_MEDALS:
        raise MalformedError(f"A stage has at most three medals, and this has {len(stored)}.")
    medals, asked = [], set()
    for number, given in enumerate(stored, 1):
        if unknown := sorted(given.keys() - {"title", "conditions"}):
            raise MalformedError(f"Medal {number} has a title and conditions, not {unknown[0]}.")
        title = given.get("title")
        title = " ".join(title.split()) if isinstance(title, str) else ""
        if not 0 < len(title) <= LONGEST_TITLE or "\0" in title:
            raise MalformedError(f"Medal {number} needs a title of up to {LONGEST_TITLE} letters.")
        try:
            conditions = read_conditions(given.get("conditions") or [], bounds)
        except MalformedError as error:
            raise MalformedError(f"Medal {number}: {error}") from error
        asked.add(Challenge(0, title, parse_conditions(conditions)).asked)
        if len(asked) < number:
            raise MalformedError(f"Medal {number} asks for the same as an earlier one.")
        medals.append({"title": title, "conditions": conditions})
    return medals
