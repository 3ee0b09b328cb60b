"""The `pazaak` command: its own tools first, then every `manage.py` command."""

import argparse
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

# These start without Django, so they are quick and need no data folder.
TOOLS = {
    "replay": "game.tools.replay",
    "review": "game.tools.review",
    "verify": "game.tools.verify",
    "arena": "game.tools.arena",
    "advise": "game.tools.advise",
    "strength": "game.tools.strength",
    "pace": "game.tools.pace",
    "train": "game.tools.train",
}

USAGE = """\
usage: pazaak COMMAND [options]

  serve             run the site
  createsuperuser   make an admin
  backup            copy a SQLite site's database, even while it runs
  replay            check match records and tell what happened
  review            say how well finished matches were played, and how the cards fell
  verify            check that a record's cards follow from its seed
  arena             play computer players against each other
  advise            answer unfinished records with a computer player's move
  strength          measure the computer players against their targets
  pace              measure a match's taps and pauses, and what auto-draw costs
  balance           simulate the shipped campaigns and Highscore
  campaigns         export, import or check campaigns
  quests            export, import, check or solve MiniQuests
  puzzles           mine or export rated puzzles
  train             rebuild the evaluator's weights

`pazaak COMMAND --help` explains a command. `pazaak help` lists Django's as well."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    try:
        if command in ("-h", "--help"):
            print(USAGE)
        elif command == "--version":
            from importlib.metadata import version

            print(f"pazaak {version('pazaak')}")
        elif command in TOOLS:
            sys.exit(_run_tool(command))
        else:
            _run_django(command)
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would complain again when it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run_tool(command: str) -> int:
    tool = import_module(TOOLS[command])
    parser = argparse.ArgumentParser(prog=f"pazaak {command}", description=tool.__doc__)
    tool.add_arguments(parser)
    return int(tool.run(parser.parse_args(sys.argv[2:])))


def _run_django(command: str) -> None:
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import call_command, execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pazaak_site.settings")
    if command == "serve":
        _use_a_faster_event_loop()
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(f"pazaak: {error}")
    if command == "createsuperuser" and not {"-h", "--help"} & set(sys.argv):
        call_command("prepare", verbosity=0)  # an admin may be made before the first `serve`
    execute_from_command_line(["pazaak", *sys.argv[1:]])


def _use_a_faster_event_loop() -> None:
    """Daphne makes its loop as it is imported, which setting up Django does."""
    import asyncio

    with suppress(ImportError):  # there is none for Windows
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
