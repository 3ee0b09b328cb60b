"""Every public name of the first release still imports, and takes the arguments that it took."""

import asyncio
import inspect
import subprocess
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from campaign.compat import OLD_PATHS as CAMPAIGN_PATHS
from game.compat import OLD_PATHS as GAME_PATHS
from pazaak_site.compat import OLD_PATHS as SITE_PATHS
from tests.support.factories import at_once
from tests.support.positions import deal
from tests.support.server import ROOT

# A line for each module: its name, then what it defined. `=` marks an argument with a default.
LINES = Path(__file__).with_name("first_release").joinpath("python.txt").read_text().splitlines()
OFFERED = {line.split()[0]: line.split()[1:] for line in LINES}


async def looked_up_on(layer, name):
    return getattr(layer, name)


def part_of(owner, name):
    if getattr(owner, "__name__", "") == "SharedLayer":  # only its instances have its methods
        return at_once(lambda: asyncio.run(looked_up_on(owner(), name)))[0]
    fields = getattr(owner, "declared_fields", None) or getattr(owner, "__dataclass_fields__", {})
    return fields[name] if name in fields else getattr(owner, name)


def takes(function, arguments):
    """With every argument by name, and with only those that had no default, by place."""
    signature = inspect.signature(function)
    now = [each for each in signature.parameters.values() if each.name not in ("self", "cls")]
    signature = signature.replace(parameters=now)
    named = [each.rstrip("=") for each in arguments if not each.startswith("*")]
    star = next((at for at, each in enumerate(arguments) if each.startswith("*")), len(arguments))
    needed = {each: 0 for each in arguments[star:] if each[0] != "*" and each[-1] != "="}
    placed = [each.rstrip("=") for each in arguments[:star]]
    try:
        signature.bind(**dict.fromkeys(named))
        signature.bind(*(each for each in arguments[:star] if each[-1] != "="), **needed)
    except TypeError:
        return False
    return all(
        old == new.name or new.kind >= new.VAR_POSITIONAL
        for old, new in zip(placed, now, strict=False)
    )


def test_every_name_is_still_there_with_its_arguments():
    broken = []
    for module, names in OFFERED.items():
        for entry in ["__name__", *names]:
            name, is_function, arguments = entry.rstrip(")").partition("(")
            try:
                found = reduce(part_of, name.split("."), import_module(module))
            except (AttributeError, ImportError):
                broken.append(f"{module}:{name} is gone")
                continue
            if is_function and not takes(found, arguments.split(",") if arguments else []):
                broken.append(f"{module}:{entry} has other arguments")
    assert not broken, "\n".join(broken)
    assert sum(map(len, OFFERED.values())) > 2000


def test_every_line_of_the_tables_is_for_something_that_was_offered():
    for old in (*GAME_PATHS, *CAMPAIGN_PATHS, *SITE_PATHS):
        module, _, name = old.partition(":")
        where = OFFERED.values() if "." in name else [OFFERED[module]]
        assert not name or any(name == each.split("(")[0] for names in where for each in names), old


def test_a_match_is_started_and_read_in_the_old_way(member):
    from game.engine.words import Teller

    from game import matches, practice
    from game.live.models import Standing
    from game.table.updates import Table

    computer = practice.OPPONENTS["classic"].computer
    match = matches.prepare(member, computer, deal("10", "9"), mode=practice.MODE, title="Old")
    matches.begin(matches.save_as_only(match, replace=False))
    assert (match.is_open, "Your turn" in Table(match, 0).whole()) == (False, True)
    assert Teller(("Revan", "Malak"), 0).does(1, "win") == "Malak wins"
    assert Standing(doubt=70).rating_sigma == 70
    with pytest.raises(ImportError):
        from game.faces import no_such_name  # noqa: F401


def test_an_old_path_of_the_engine_still_needs_no_django():
    program = (
        "import sys, game.engine.words as w; assert w.signed(-1) and 'django' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_everything_can_be_imported_from_an_old_path_at_once():
    names = {}
    exec("from campaign.models import *\nfrom campaign.quests.conditions import *", names)
    assert {"Collector", "Quest", "KINDS", "Reach"} <= set(names)
