from tests.cli.running import yakazu
from tests.records.playing import counted
from tests.web.setters import SETTERS
from yakazu_web.atlas.references import read_signed
from yakazu_web.records.moderation import reports
from yakazu_web.records.setters.commands import sign


def test_the_host_lists_hides_and_restores_a_signed_puzzle(database, store):
    def puzzles(*arguments):
        return yakazu("puzzles", *arguments, "--database", database)

    assert puzzles("list").text == "Nobody has signed a puzzle.\n"
    reference = sign(store, "ada", counted(SETTERS), "Tea", "Ada")
    reports.add_on_puzzle(store, "bo", read_signed(reference), "")
    assert puzzles("list").text == f"{reference}: “Tea”, by “Ada”, reported by 1\n"
    assert puzzles("hide", reference).status == 0
    assert puzzles("list").text == f"{reference}: “Tea”, by “Ada”, hidden\n"
    assert puzzles("restore", reference).status == 0
    assert puzzles("list").text == f"{reference}: “Tea”, by “Ada”\n"
    assert "is not a signed puzzle" in puzzles("hide", "yakazu/1").errors
    assert "no such puzzle" in puzzles("hide", "yakazu/3x3-by-none").errors
