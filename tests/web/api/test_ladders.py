"""Rated play, through the API, on a clock that the test moves."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.records.ladders.climbing import EASY, Climbing, board, finish, give_up, ladder
from tests.records.playing import contents, winning_moves
from tests.web.importing import import_file
from tests.web.site import fault, open_site
from yakazu_web.language.catalogue import text_of
from yakazu_web.records.attempts import commands
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.ladders import rating, stock
from yakazu_web.records.ladders.rules import average_of
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.ranking import ladder_bests
from yakazu_web.records.storage import schema

FIVE = (30_000, 20_000, 50_000, 40_000, 35_000)


@pytest.fixture
def rated(site, monkeypatch):
    """Nothing is dealt ahead, and the records must be sound afterwards."""
    monkeypatch.setattr(stock, "neediest", lambda store, game: None)
    yield Climbing(site)
    assert audit(site.store).faults == []


def standing(browser, **query):
    return browser.read(EASY, **query)["you"]


def merge(keeper, joiner):
    return joiner.call("me/recover", code=keeper.call("me/code")["code"], merge=True)


@pytest.mark.parametrize(
    ("times", "average"),
    [
        ([1, 20, 30, 40, 900], 30),
        ([None, 20, 1, 40, 30], 30),
        ([None, 20, 1, None, 30], None),
        ([10, 20, 30, 40], None),
    ],
)
def test_an_average_drops_the_fastest_and_the_slowest(times, average):
    assert average_of(times) == average


def test_a_board_is_resumed_by_any_start_and_ranks_with_no_ticket(site, rated):
    ada = site.browser()
    started = rated.start(ada)
    par_ms = started["rated"]["par_ms"]
    assert (started["reason"], started["rated"]["limit_ms"]) == (None, 5 * par_ms)
    assert ada.read("ladders/kurodoko")["live"] == {"game": "yakazu", "ladder": "easy"}
    site.clock.advance(par_ms // 2)
    assert ada.call("ladders/kurodoko/hard/start") == started | {"elapsed_ms": par_ms // 2}

    finished = finish(ada, started)
    assert (finished["ranked"], finished["par_ms"], finished["medal"]) == (True, par_ms, "gold")
    after = {"rating": 1845, "deviation": 186, "provisional": True}
    assert finished["rated"] == {
        **dict.fromkeys(("failed", "average_ms", "best_average_ms", "before")),
        **dict.fromkeys(("time_ms", "best_ms"), par_ms // 2),
        "par_ms": par_ms,
        "is_best": True,
        "is_best_average": False,
        "recent": [par_ms // 2],
        "after": after,
    }
    ladders = ada.read("ladders/yakazu")
    assert (ladders["live"], ladders["rating"]) == (None, after)
    assert [it["you"]["solves"] for it in ladders["ladders"]] == [1, 0, 0, 0]
    assert abs(ladders["ladders"][0]["par_ms"] / par_ms - 1) < 0.15


def test_the_rating_and_the_average_follow_the_order_of_play(site, rated):
    ada = site.browser()
    played = rated.play(ada, *FIVE, None, None)
    expected = rating.Rating()
    for it, time_ms in zip(played, [*FIVE, None, None], strict=True):
        expected = rating.after(expected, time_ms, it["rated"]["par_ms"])
        assert it["outcome"]["after"]["rating"] == round(expected.value)
        assert give_up(ada, it) == it["outcome"]
    outcomes = [it["outcome"] for it in played]
    assert [it["average_ms"] for it in outcomes[3:]] == [None, 35_000, 41_667, None]
    assert [it["is_best"] for it in outcomes[:3]] == [True, True, False]
    assert [it["is_best_average"] for it in outcomes[4:6]] == [True, False]
    assert outcomes[-1]["recent"] == [50_000, 40_000, 35_000, None, None]
    assert standing(ada) == {
        "solves": 5,
        "best_ms": 20_000,
        "average_ms": 35_000,
        "rating": round(expected.value),
    }


@pytest.mark.parametrize(
    ("wait_ms", "assisted", "failed"), [(50, False, "too_fast"), (30_000, True, "assisted")]
)
def test_a_finish_that_does_not_rank_is_a_failure(site, rated, wait_ms, assisted, failed):
    ada = site.browser()
    started = rated.start(ada)
    site.clock.advance(wait_ms)
    outcome = finish(ada, started, assisted=assisted)["rated"]
    assert (outcome["failed"], outcome["time_ms"]) == (failed, None)
    assert outcome["after"]["rating"] < rating.AT_PAR


def test_a_board_that_is_given_up_becomes_practice(site, rated):
    ada = site.browser()
    [failed] = rated.play(ada, None)
    assert failed["outcome"]["failed"] == "gave_up"
    site.clock.advance(30_000)
    late = finish(ada, failed)
    assert (late["ranked"], late["cause"], late["rated"]) == (False, "abandoned", failed["outcome"])
    [helped] = rated.play(ada, None)
    assert ada.call("solution", puzzle=helped["puzzle"])["solutions"]
    assert finish(ada, helped)["rated"] == helped["outcome"]


@pytest.mark.parametrize("first", ["finish", "give up", "start", "look", "table"])
def test_running_out_of_time_is_the_same_whoever_asks_first(site, rated, first):
    ada = site.browser()
    started = rated.start(ada)
    ends_at = site.clock.now + started["rated"]["limit_ms"]
    site.clock.now = ends_at + (0 if first == "finish" else DAY_MS)
    {
        "finish": lambda: finish(ada, started),
        "give up": lambda: give_up(ada, started),
        "start": lambda: rated.start(ada),
        "look": lambda: ada.read("ladders/yakazu"),
        "table": lambda: standing(ada),
    }[first]()
    row = ada.read("me/export.json")["rated"][0]
    assert (row["finished_at"], row["time_ms"], round(row["rating"])) == (ends_at, None, 699)
    late = finish(ada, started)
    assert (late["ranked"], late["rated"]["failed"]) == (False, "out_of_time")


def test_an_ordinary_start_cannot_alter_a_live_board_or_rate_another_player(site, rated):
    ada, bob = site.browser(), site.browser()
    started = rated.start(ada)
    site.clock.advance(10_000)
    again = ada.start(started["puzzle"], assisted=True, elapsed_ms=99_000, cause="offline")
    assert (again["id"], again["elapsed_ms"], again["reason"]) == (started["id"], 10_000, None)
    copy = bob.start(started["puzzle"])
    site.clock.advance(10_000)
    assert bob.finish(copy)["rated"] is None
    assert bob.refusal(f"{EASY}/give-up", attempt=started["id"]) == (404, "no_such_attempt")
    assert bob.refusal(f"{EASY}/give-up", attempt=copy["id"]) == (404, "no_such_attempt")
    assert finish(ada, started)["rated"]["time_ms"] == 20_000


def test_an_unknown_ladder_is_refused(site):
    assert site.browser().refusal("ladders/yakazu/steep/start")[0] == 422
    assert fault(site.browser().get("/api/ladders/chess"))[1] == "unknown_game"


def test_only_solved_boards_reach_another_device_and_an_import_rates_nothing(site, rated):
    ada, phone, bob = site.browser(), site.browser(), site.browser()
    solved, _ = rated.play(ada, 30_000, None)
    live = rated.start(ada)
    assert [card["attempt"] for card in merge(ada, phone)["cards"]] == [solved["id"]]
    site.clock.advance(20_000)
    assert finish(phone, live)["ranked"]
    import_file(bob, ada.read("me/export.json"))
    assert len(bob.read("me")["solves"]) == 2
    assert standing(bob) == {"solves": 0, "best_ms": None, "average_ms": None, "rating": None}


def test_tables_hold_what_is_listed_by_week_and_for_all_time(site, rated):
    ada, bob = site.browser(), site.browser()
    played = rated.play(ada, *FIVE)
    assert rated.table() == []
    ada.claim(played[0], "Ada")
    assert (rated.table(), rated.table(by="average")) == ([("Ada", 30_000, None)], [])
    ada.claim(played[4], "Ada")
    rated.play(bob, 25_000, name="Bob")
    assert rated.table() == [("Bob", 25_000, None), ("Ada", 30_000, 35_000)]
    assert rated.table(by="average") == [("Ada", 30_000, 35_000)]
    ada.call(f"attempts/{played[0]['id']}/withdraw")

    site.clock.now += 7 * DAY_MS - site.clock.now % DAY_MS - 1
    assert rated.table(period="week") == [("Bob", 25_000, None), ("Ada", 35_000, 35_000)]
    site.clock.advance(1)
    assert rated.table(period="week") == []
    rated.play(bob, 35_000, name="Bob")
    assert rated.table(period="week") == [("Bob", 35_000, None)]
    assert rated.table(period="all")[0] == ("Bob", 25_000, None)
    assert [standing(bob, period=it)["best_ms"] for it in ("week", "all")] == [35_000, 25_000]


def test_equal_times_share_a_place_and_your_row_is_always_there(site, rated, monkeypatch):
    monkeypatch.setattr("yakazu_web.records.leaderboards.ladders.TABLE_ROWS", 2)
    for name, time_ms in {"Ada": 20_000, "Bob": 20_000, "Cy": 30_000, "Di": 40_000}.items():
        rated.play(last := site.browser(), time_ms, name=name)
    rows = [(it["place"], it["name"], it["is_you"]) for it in last.read(EASY)["rows"]]
    assert rows == [(1, "Ada", False), (1, "Bob", False), (4, "Di", True)]


def test_tables_follow_the_host_and_forgetting(site, rated):
    ada = site.browser()
    played = rated.play(ada, *FIVE[:2]) + rated.play(ada, *FIVE[2:], name="Ada")
    whole = [("Ada", 35_000, 35_000)]
    for number, left in ((1, ("Ada", 35_000, None)), (4, ("Ada", 40_000, None))):
        host.hide(site.store, played[number]["solve"])
        assert rated.table() == [left]
        host.restore(site.store, played[number]["solve"])
        assert rated.table() == whole
    host.ban(site.store, "Ada")
    assert rated.table() == []
    host.lift_ban(site.store, "Ada")
    assert rated.table() == whole
    rated.start(ada)
    ada.call("me/forget", confirm=True)
    assert not contents(site.store).keys() & {"rated", "ladder_bests", "attempts"}


def test_a_wrong_best_is_found_by_a_recount(site, rated):
    rated.play(site.browser(), 30_000, name="Ada")
    with site.store.writing() as db:
        db.execute(schema.ladder_bests.update().values(best_ms=1))
    [found] = audit(site.store).faults
    assert text_of(found) == "Player 1: the bests on the ladder yakazu/easy are wrong."
    with site.store.writing() as db:
        ladder_bests.recount(db, 1)


@pytest.mark.parametrize("has_code", ["main", "spare"])
def test_a_merge_keeps_every_time_but_picked_boards_raise_nothing(site, rated, has_code):
    main, spare = site.browser(), site.browser()
    rated.play(main, 60_000, 60_000, 60_000, 60_000, name="Ada")
    rated.play(spare, 10_000, 10_000, name="Spare")
    picked, before = rated.start(spare), standing(main)
    site.clock.advance(10_000)
    merge(*((main, spare) if has_code == "main" else (spare, main)))
    assert standing(main) == before | {"solves": 6, "best_ms": 10_000}
    assert [row[1:] for row in rated.table()] == [(10_000, None)]
    assert finish(spare, picked)["rated"]["failed"] == "gave_up"
    assert rated.play(spare, 60_000)[0]["outcome"]["recent"] == [60_000] * 5


def test_of_two_live_boards_a_merge_keeps_the_first_and_says_so(site, rated):
    ada, phone = site.browser(), site.browser()
    first = rated.start(phone)
    site.clock.advance(20_000)
    rated.start(ada, "kurodoko")
    code = ada.call("me/code")["code"]
    [change] = phone.call("me/recover/preview", code=code)["changes"]
    assert (change["kind"], change["puzzle"]["game"]) == ("stopped", "kurodoko")
    phone.call("me/recover", code=code, merge=True)
    assert ada.read("ladders/kurodoko")["rating"]["rating"] == 699
    assert finish(ada, first)["rated"]["time_ms"] == 20_000


@pytest.mark.parametrize("is_live", [True, False])
def test_a_merge_with_a_backdated_copy_erases_no_failure(site, rated, is_live):
    ada, spare = site.browser(), site.browser()
    started = rated.start(ada) if is_live else rated.play(ada, None)[0]
    copy = spare.start(started["puzzle"], elapsed_ms=60_000)
    site.clock.advance(20_000)
    spare.finish(copy)
    merge(spare, ada)
    assert (standing(ada)["rating"], ada.read("ladders/yakazu")["live"]) == (699, None)
    assert not finish(ada, started)["ranked"]


def test_pacers_are_listed_players_of_like_strength_or_else_par_and_ones_best(site, rated):
    def pacers():
        found = rated.start(ada)["rated"]["pacers"]
        assert all(it["progress"][-1] == [it["time_ms"], 1] for it in found)
        return [(it["kind"], it["name"]) for it in found]

    ada = site.browser()
    assert pacers() == [("par", None)]
    rated.play(ada, 90_000, name="Ada")
    rated.play(site.browser(), 90_000)
    rated.play(site.browser(), 5000, name="Swift")
    assert pacers() == [("best", None), ("par", None)]
    site.clock.advance(80_000)
    finish(ada, rated.start(ada))
    for name, time_ms in {"Bob": 70_000, "Cy": 80_000, "Di": 95_000, "Ed": 170_000}.items():
        rated.play(site.browser(), time_ms, name=name)
    assert pacers() == [("recording", "Bob"), ("recording", "Cy"), ("recording", "Di")]


def test_a_board_that_was_played_here_is_not_handed_out(site, rated):
    site.browser().start(board(0).reference)
    rated.stock()
    assert rated.start(site.browser())["puzzle"] == board(1).reference


def test_an_empty_stock_deals_on_the_spot_and_then_fills(site, monkeypatch):
    monkeypatch.setattr(stock, "UNPLAYED_DEPTH", 1)
    monkeypatch.setitem(stock.DEPTHS, ladder().level, 3)
    monkeypatch.setattr(stock, "ladders_of", lambda game: [ladder()])
    assert site.browser().call(f"{EASY}/start")["solutions"] == 1
    deadline = time.monotonic() + 30
    while stock.neediest(site.store, ladder().game) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert len({row.board for row in contents(site.store)["ladder_stock"]}) == 3


def test_a_server_that_stops_waits_for_its_dealers_query(database, clock, pool, monkeypatch):
    def slow_query(store, game):
        begun.set()
        time.sleep(0.3)
        ended.set()
        return ladder()

    begun, ended = Event(), Event()
    monkeypatch.setattr(stock, "neediest", slow_query)
    with open_site(database, clock, pool) as site:
        site.browser().read("ladders/yakazu")
        assert begun.wait(30)
        at_close, close = [], site.store.close
        monkeypatch.setattr(site.store, "close", lambda: (at_close.append(ended.is_set()), close()))
    assert at_close == [True]


def test_racing_starts_give_each_player_one_board_of_their_own(site, rated):
    players = [site.browser() for _ in range(4)]
    for player in players:
        player.read("me")
        rated.stock()
        rated.stock()
    with ThreadPoolExecutor(12) as threads:
        boards = list(threads.map(lambda it: it.call(f"{EASY}/start")["puzzle"], players * 3))
    assert len(set(boards)) == len(contents(site.store)["ladder_stock"]) == 4
    assert boards == boards[:4] * 3


def test_a_finish_and_giving_up_at_once_agree(site, rated):
    ada = site.browser()
    for _ in range(6):
        started = rated.start(ada)
        site.clock.advance(20_000)
        moves = {"moves": winning_moves(started["puzzle"])}
        sent = ada.begin("POST", f"/api/attempts/{started['id']}/finish", json=moves)
        outcome, finished = give_up(ada, started), sent.result().json()
        assert (finished["rated"], finished["ranked"]) == (outcome, not outcome["failed"])


def test_a_board_given_up_while_its_finish_is_judged_does_not_rank(site, rated, monkeypatch):
    def judge_and_give_up(*arguments):
        give_up(ada, started)
        return solve_row(*arguments)

    ada, solve_row = site.browser(), commands.solve_row
    started = rated.start(ada)
    site.clock.advance(20_000)
    monkeypatch.setattr(commands, "solve_row", judge_and_give_up)
    finished = finish(ada, started)
    assert (finished["ranked"], finished["rated"]["failed"]) == (False, "gave_up")
