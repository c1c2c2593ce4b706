"""Each test spoils a copy of the first three charts of an atlas."""

import json
import shutil
from contextlib import contextmanager
from dataclasses import replace

import pytest

from yakazu_web.atlas.authoring.courses import COURSES
from yakazu_web.atlas.authoring.proofs import proof_path
from yakazu_web.atlas.authoring.verify import faults_by_chart
from yakazu_web.atlas.charts import chart_numbered, index_path
from yakazu_web.engine.games import GAMES
from yakazu_web.language.catalogue import text_of
from yakazu_web.resources import folder


class Copy:
    def __init__(self, game, root):
        self.game, self.root = game, root
        self.proof_path = proof_path(game, root, 2)
        self.proof_path.parent.mkdir(parents=True)
        shutil.copy(index_path(game, folder("charts")), index_path(game, root))
        for number in (1, 2, 3):
            shutil.copy(proof_path(game, folder("charts"), number), self.proof_path.parent)
        with self.index() as index:
            del index["charts"][3:]

    def index(self):
        return _edited(index_path(self.game, self.root))

    def proof(self):
        return _edited(self.proof_path)

    def faults(self):
        """Those of the second chart, after checking that the others are sound."""
        found = faults_by_chart(self.game, self.root)
        first, second, third, whole = (list(map(text_of, faults)) for faults in found)
        assert first == third == []
        assert whole == [f"{self.game.name}: The index holds 3 charts, and the course has 160."]
        assert all(fault.startswith(f"{self.game.name}/2: ") for fault in second)
        return " ".join(second)


@contextmanager
def _edited(path):
    document = json.loads(path.read_text("utf-8"))
    yield document
    path.write_text(json.dumps(document))


@pytest.fixture(params=GAMES)
def copy(request, tmp_path):
    return Copy(GAMES[request.param], tmp_path)


def test_untouched_charts_have_no_fault(copy):
    assert copy.faults() == ""


def test_a_changed_number_on_a_chart_is_caught(copy):
    board = chart_numbered(copy.game, 2).puzzle.board
    givens = list(board.givens)
    cell = next(cell for cell, given in enumerate(givens) if given)
    givens[cell] = 3 if givens[cell] == 2 else 2
    with copy.index() as index:
        index["charts"][1]["id"] = copy.game.board_id(replace(board, givens=tuple(givens)))
    assert copy.faults()


def test_a_chart_that_the_recount_disputes_is_caught(copy, monkeypatch):
    disputed = chart_numbered(copy.game, 2).puzzle.board
    course = replace(COURSES[copy.game.name], recount=lambda board: 2 if board == disputed else 1)
    monkeypatch.setitem(COURSES, copy.game.name, course)
    assert "more than one solution" in copy.faults()


def test_a_turned_copy_of_another_chart_is_caught(copy):
    turned = list(chart_numbered(copy.game, 1).puzzle.board.symmetries())[3]
    with copy.index() as index:
        index["charts"][1]["id"] = copy.game.board_id(turned)
    assert "/1 again" in copy.faults()


@pytest.mark.parametrize(
    ("field", "value", "fault"),
    [("grade", "expert", "graded expert"), ("number", 7, "numbered 7")],
)
def test_a_wrong_label_is_caught(copy, field, value, fault):
    with copy.index() as index:
        index["charts"][1][field] = value
    assert fault in copy.faults()


def test_a_changed_entry_in_a_proof_is_caught(copy):
    with copy.proof() as proof:
        entry = proof["steps"][0]["entries"][0]
        entry[1] = 2 if entry[1] == 1 else 1
    assert "Step 1" in copy.faults()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda proof: proof["steps"].pop(0),
        lambda proof: proof["steps"].clear(),
        lambda proof: proof["steps"][0].update(technique="guess"),
        lambda proof: proof["steps"][0].update(entries=[[9999, 1]]),
        lambda proof: proof["steps"][0].update(because=[-1]),
        lambda proof: proof["steps"][0].update(entries="all"),
        lambda proof: proof["steps"][0].pop("because"),
        lambda proof: proof["steps"][0].update(why="Version 2 holds no sentences."),
        lambda proof: proof.update(version=1),
        lambda proof: proof.update(version=3),
    ],
)
def test_a_spoilt_proof_is_caught(copy, spoil):
    with copy.proof() as proof:
        spoil(proof)
    assert copy.faults()


def test_a_missing_proof_is_caught(copy):
    copy.proof_path.unlink()
    assert "002.json cannot be read" in copy.faults()
