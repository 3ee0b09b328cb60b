"""What the commands that read files of records have in common."""

import argparse
import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.engine.errors import MalformedError, PazaakError
from game.engine.files import MAX_FILE_BYTES, decode, load_json, split_records
from game.engine.record import Json
from game.engine.replay import IllegalRecordError

T = TypeVar("T")


def standard_input() -> io.BufferedReader:
    """A closed one reads as empty."""
    raw = sys.stdin.buffer if sys.stdin else io.BufferedReader(io.BytesIO())
    assert isinstance(raw, io.BufferedReader)
    return raw


def read_file(path: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """A file's bytes; `-` is standard input."""
    try:
        if path == "-":
            data = standard_input().read(limit + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > limit:
        raise MalformedError(f"The file is larger than the limit of {limit / 1e6:g} MB.")
    return data


def error_json(error: PazaakError) -> Json:
    line: Json = {"error": str(error)}
    if isinstance(error, IllegalRecordError):
        line["illegal"] = {"set": error.set_number, "move": error.move_number}
    return line


def print_json(line: Json) -> None:
    print(json.dumps(line, ensure_ascii=False), flush=True)


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="one record, or one record a line; - is standard input")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each record")


def report_each(
    options: argparse.Namespace,
    read: Callable[[object], T],
    as_json: Callable[[T], Json],
    in_words: Callable[[T], str],
) -> int:
    """Print a report for each record in the file. A bad record does not stop the rest."""
    try:
        texts = list(split_records(decode(read_file(options.file))))
    except PazaakError as error:
        _report_error(options, error)
        return 1
    status = 0
    for number, (line, text) in enumerate(texts, 1):
        try:
            outcome = read(load_json(text, line))
        except PazaakError as error:
            _report_error(options, error, f"Record {number}: ")
            status = 1
            continue
        if options.json:
            print_json(as_json(outcome))
        else:
            print(("\n" if number > 1 else "") + in_words(outcome))
    return status


def _report_error(options: argparse.Namespace, error: PazaakError, place: str = "") -> None:
    if options.json:
        print_json(error_json(error))
    else:
        print(f"{place}{error}", file=sys.stderr)
