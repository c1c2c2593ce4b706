import json

from pydantic import TypeAdapter

from tests.records.playing import BOARD, SEED, SEED_BOARD
from yakazu_web.engine.games import GAMES
from yakazu_web.records.leaderboards.tables import PuzzleTable, atlases_as_json
from yakazu_web.records.storage.tokens import digest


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


def test_atlases_that_are_read_together_show_each_reader_only_their_own_attempts(site):
    ada, _ = site.solve(9000, "Ada", "yakazu/2")
    site.solve(9000, None, "kurodoko/2", ada)
    bo, _ = site.solve(8000, None, "yakazu/2")
    bo.start("yakazu/3", assisted=True, cause="printed")
    bo.start(SEED)
    asked = [(it, game) for it in (ada, bo) for game in ("yakazu", "kurodoko")]
    keyed = [(digest(it.cookies["yakazu_player"]), GAMES[game]) for it, game in asked]
    atlases = [json.loads(it)["charts"] for it in atlases_as_json(site.store, keyed)]

    played = [[it["number"] for it in charts if it["mine"]] for charts in atlases]
    assert played == [[2], [2], [2, 3], []]
    for (reader, game), charts in zip(asked, atlases, strict=True):
        for chart in charts[:3]:
            table = reader.read("records", puzzle=f"{game}/{chart['number']}")
            assert chart["mine"] == table["mine"]
        bests = {it["number"]: it["best"] for it in charts if it["best"]}
        assert bests == ({2: {"name": "Ada", "time_ms": 9000}} if game == "yakazu" else {})
