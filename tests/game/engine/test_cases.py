import json
from pathlib import Path

import pytest

from game.engine.record import parse_record
from game.engine.replay import IllegalRecordError, replay
from game.tools.records import error_json
from game.tools.replay import summary

CASES = [json.loads(line) for line in Path(__file__).with_name("rules-cases.jsonl").open("rb")]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.get("name", "whole match"))
def test_worked_case(case):
    try:
        line = summary(replay(parse_record(case)))
    except IllegalRecordError as error:
        line = error_json(error)
        assert line.pop("error")
    assert line == case["expect"]
