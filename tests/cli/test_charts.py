import shutil
from dataclasses import replace
from itertools import islice

from tests.cli.running import yakazu
from yakazu_web.atlas.authoring.courses import COURSES
from yakazu_web.atlas.charts import charts_of, read_charts
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.resources import folder


def test_the_stored_yakazu_charts_verify():
    outcome = yakazu("charts", "verify", "--game", "yakazu")
    assert (outcome.status, outcome.text, outcome.errors) == (
        0,
        "Yakazu: 160 charts verified\n",
        "",
    )


def test_verify_names_each_fault_and_fails(tmp_path):
    shutil.copytree(folder("charts") / "yakazu", tmp_path / "yakazu")
    proofs = tmp_path / "yakazu" / "proofs"
    shutil.copy(proofs / "018.json", proofs / "017.json")
    outcome = yakazu("charts", "verify", "--game", "yakazu", "--from", tmp_path)
    fault, total = outcome.text.splitlines()
    assert (outcome.status, total) == (1, "Yakazu: 1 fault")
    assert fault.startswith("yakazu/17: Step ")


def test_build_writes_into_the_folder_named(tmp_path, monkeypatch):
    course = COURSES["yakazu"]
    first_two = replace(course, length=2, boards=lambda: islice(course.boards(), 2))
    monkeypatch.setitem(COURSES, "yakazu", first_two)
    outcome = yakazu("charts", "build", "--game", "yakazu", "--into", tmp_path / "new")
    assert outcome.status == 0
    assert read_charts(YAKAZU, tmp_path / "new") == charts_of(YAKAZU)[:2]


def test_bad_input_is_refused_in_one_line(tmp_path):
    (tmp_path / "file").touch()
    for arguments, cause in [
        (("verify", "--from", tmp_path), "index.json cannot be read"),
        (("verify", "--game", "chess"), "no game called"),
        (("build", "--into", tmp_path / "file"), "cannot be written"),
    ]:
        outcome = yakazu("charts", *arguments)
        assert outcome.status == 2
        assert cause in outcome.errors
        assert outcome.errors.count("\n") == 1
