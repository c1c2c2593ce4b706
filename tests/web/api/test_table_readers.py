from pydantic import TypeAdapter

from tests.records.playing import BOARD, SEED, SEED_BOARD
from yakazu_web.records.leaderboards.tables import PuzzleTable


def test_a_player_far_down_sees_their_place_and_how_many_they_beat(site):
    for name, time_ms in (("Ada", 1000), ("Bo", 2000), (None, 40_001), (None, 90_000)):
        site.solve(time_ms, name)
    site.solve(40_000)
    me, attempt = site.solve(40_000)
    reply = me.read("records", puzzle=BOARD, limit=1)
    described = TypeAdapter(PuzzleTable)
    assert described.dump_python(described.validate_python(reply), mode="json") == reply
    assert [(row["place"], row["name"], row["solve"]) for row in reply["records"]] == [
        (1, "Ada", 1)
    ]
    assert (reply["listed"], reply["ranked"], reply["beat"]) == (2, 6, 2 / 5)
    assert [bar["count"] for bar in reply["histogram"] if bar["count"]] == [1, 1, 3, 1]
    result = reply["mine"]["result"]
    assert (result["place"], result["name"], result["claimable"]) == (3, None, True)

    me.claim({"id": reply["mine"]["attempt"]}, "Me")
    assert not me.read("records", puzzle=BOARD)["mine"]["result"]["claimable"]
    stranger = site.browser().read("records", puzzle=BOARD)
    assert (stranger["mine"], stranger["beat"], stranger["listed"]) == (None, None, 3)
    assert attempt["id"] not in str(stranger)


def test_a_puzzle_is_linked_by_id_only_when_nothing_else_leads_to_it(site):
    ada = site.browser()

    def label(puzzle):
        found = ada.read("records", puzzle=puzzle)["puzzle"]
        return found["kind"], found["path"], found["size"]

    by_seed = ("seed", "/kurodoko/9x6?seed=12345", "9x6")
    assert label(SEED) == by_seed
    assert label(SEED_BOARD) == ("board", f"/{SEED_BOARD}", "9x6")
    ada.start(SEED)
    assert label(SEED_BOARD) == by_seed
    assert label(ada.start("yakazu/1")["puzzle"]) == ("chart", "/yakazu/1", "4x4")
