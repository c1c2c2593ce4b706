"""The cases here are the browser's too."""

import json
from pathlib import Path

import pytest

from yakazu_web.atlas.charts import Chart
from yakazu_web.atlas.references import Daily, Deal, Signed, path_of, read_reference
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.puzzle import Puzzle

CASES = json.loads((Path(__file__).parents[1] / "data/references.json").read_text("utf-8"))
KINDS = {"chart": Chart, "board": Puzzle, "seed": Deal, "day": Daily, "signed": Signed}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_a_reference_is_read_as_its_kind_and_written_back(case):
    if not case["kind"]:
        with pytest.raises(PuzzleError):
            read_reference(case["text"])
        return
    read = read_reference(case["text"])
    assert isinstance(read, KINDS[case["kind"]])
    assert (read.reference, path_of(read.reference)) == (case["text"], case["path"])
    assert str(read.size) == case.get("size", str(read.size))
    assert getattr(read, "small", False) == case.get("small", False)
    if isinstance(read, Deal):
        style = read.style and read.style.name
        assert (read.level, style) == (case.get("level"), case.get("style"))
