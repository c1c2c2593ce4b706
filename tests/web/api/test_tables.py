from sqlalchemy import Engine, event

from tests.records.playing import BOARD, SEED, SEED_BOARD, contents, counted
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES


def test_a_table_is_fastest_first_and_an_equal_time_ranks_behind_the_earlier(site):
    early, attempt = site.solve(5000)
    site.solve(5000, "Later")
    site.solve(4999, "Quick")
    site.solve(1000)
    assert early.claim(attempt, "Earlier")["place"] == 2
    assert early.table() == [("Quick", 4999), ("Earlier", 5000), ("Later", 5000)]
    assert len(early.read("records", puzzle=BOARD, limit=2)["records"]) == 2


def test_a_seed_finds_the_table_of_its_board_and_keeps_the_board_to_itself(site):
    site.solve(60_000, "Ada", SEED_BOARD)
    friend = site.browser()
    assert friend.table(SEED) == [("Ada", 60_000)]
    assert SEED_BOARD.partition(":")[2] not in str(friend.read("records", puzzle=SEED))


def test_a_seeds_time_is_set_against_the_players_earlier_ones_of_its_size_and_level(site):
    ada, seeds = site.browser(), [f"yakazu/5x5-easy#{n}" for n in (1, 2, 3)]
    site.solve(7000, None, seeds[0])
    for other in ("yakazu/5x5#1", "yakazu/6x6-easy#1", "yakazu/1"):
        site.solve(8000, None, other, ada)
    for seed, time_ms in zip(seeds, (30_000, 20_000, 40_000), strict=True):
        site.solve(time_ms, None, seed, ada)
    assert [ada.read("records", puzzle=it)["earlier"] for it in ("yakazu/1", *seeds)] == [
        None,
        None,
        {"solves": 1, "best_ms": 30_000, "average_ms": 30_000},
        {"solves": 2, "best_ms": 20_000, "average_ms": 25_000},
    ]


def test_the_atlas_shows_each_best_and_this_players_own_state(site):
    site.solve(20_000, "Bo", "yakazu/1")
    ada, solved = site.solve(30_000, None, "yakazu/1")
    running = ada.start("yakazu/2")
    charts = ada.read("atlas/yakazu")["charts"]
    result = {"ranked": True, "reason": None, "time_ms": 30_000, "name": None, "place": 2}
    result |= {"solve": 2, "finished_at": site.clock.now, "claimable": True, "hidden": False}
    result |= {
        "held": False,
        "unchecked": False,
        "par_ms": ada.read("par", puzzle="yakazu/1")["par_ms"],
        "medal": ada.finish(solved)["medal"],
    }
    first = {"attempt": solved["id"], "assisted": False, "cause": None, "result": result}
    second = {"attempt": running["id"], "assisted": False, "cause": None, "result": None}
    assert charts[:3] == [
        {"number": 1, "best": {"name": "Bo", "time_ms": 20_000}, "mine": first},
        {"number": 2, "best": None, "mine": second},
        {"number": 3, "best": None, "mine": None},
    ]
    assert len(charts) == len(charts_of(GAMES["yakazu"]))
    assert counted("yakazu/1").puzzle.reference not in str(charts)


def test_the_atlas_takes_no_more_queries_as_it_fills(site):
    ada = site.browser()

    def queries():
        seen = []

        def note(*arguments):
            seen.append(arguments)

        event.listen(Engine, "before_cursor_execute", note)
        ada.read("atlas/yakazu")
        event.remove(Engine, "before_cursor_execute", note)
        return len(seen)

    site.solve(9000, "Ada", "yakazu/1", ada)
    at_first = queries()
    for number in (2, 3, 4):
        site.solve(9000, "Ada", f"yakazu/{number}", ada)
    assert queries() == at_first > 0


def test_looking_creates_no_row(site):
    crawler = site.browser()
    before = contents(site.store)
    crawler.read("atlas/kurodoko")
    crawler.table(SEED)
    crawler.call("check", puzzle=BOARD, moves=[])
    for path in ("/", "/yakazu/1", "/kurodoko/9x6?seed=12345", "/healthz"):
        assert crawler.get(path).status_code == 200
    assert contents(site.store) == before
