"""The clock starts at noon on Monday 1 January 2024."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

from tests.records.playing import BOARD, OTHER_BOARD, TICKET, contents, counted
from tests.web.site import fault
from yakazu_web.atlas.choosing import chosen
from yakazu_web.atlas.references import Deal, read_reference
from yakazu_web.engine.budget import USUAL_WORK
from yakazu_web.records.days import DAY_MS, LATE_MS
from yakazu_web.records.puzzles import dailies
from yakazu_web.records.storage.location import locate
from yakazu_web.records.storage.upgrade import open_store

MONDAY, TUESDAY = "kurodoko/2024-01-01", "kurodoko/2024-01-02"


def test_a_day_is_refused_by_every_route_until_its_midnight(site):
    ada = site.browser()
    site.clock.advance(DAY_MS // 2 - 1)
    assert ada.read("daily")["next_in_ms"] == 1
    bodies = {"attempts": {"ticket": TICKET}, "export": {"format": "text"}}
    for route in (*bodies, "check", "hint", "solution", "walkthrough", "appraise", "review"):
        body = bodies.get(route, {"moves": []})
        assert ada.refusal(route, puzzle=TUESDAY, **body) == (404, "no_such_day")
    assert ada.refusal("sets", title="T", name="A", puzzles=[TUESDAY]) == (422, "no_such_day")
    assert fault(ada.get("/api/records", params={"puzzle": TUESDAY})) == (404, "no_such_day")
    assert contents(site.store) == {}
    site.clock.advance(1)
    assert ada.read("daily")["today"] == "2024-01-02"
    assert ada.start(TUESDAY)["puzzle"].startswith("kurodoko/9x6:")


def test_everyone_gets_one_board_and_nothing_shows_it_without_a_clock(site):
    looker = site.browser()
    assert looker.read("records", puzzle=MONDAY)["puzzle"]["date"] == "2024-01-01"
    assert looker.get("/preview.png", params={"puzzle": MONDAY}).status_code == 200
    opened = looker.call("open", text=f"https://library.test/puzzles/{MONDAY}?beat=3")
    assert opened == {"reference": MONDAY, "path": f"/{MONDAY}?beat=3"}
    assert contents(site.store) == {}

    with ThreadPoolExecutor(3) as threads:
        [board] = set(threads.map(lambda _: site.browser().start(MONDAY)["puzzle"], range(3)))
    site.solve(50_000, "Ada", MONDAY)
    site.solve(40_000, "Bo", board)
    assert looker.table(MONDAY) == [("Bo", 40_000), ("Ada", 50_000)]
    routes = ("daily", "daily/kurodoko", "hall/kurodoko", "solves/2", "records")
    shown = str([looker.read(route, puzzle=MONDAY) for route in routes])
    assert board.partition(":")[2] not in shown
    assert "deals" not in contents(site.store)

    looker.call("check", puzzle=MONDAY, moves=[])
    assert looker.start(MONDAY)["reason"] == "interrupted"


def test_each_installation_has_its_own_seeds_and_the_first_board_stored_stands(store, tmp_path):
    monday, tuesday = read_reference("yakazu/2024-01-01"), read_reference("yakazu/2024-01-02")
    seed = dailies.seed_of(store, monday)
    assert dailies.seed_of(store, monday) == seed != dailies.seed_of(store, tuesday)
    with closing(open_store(locate(tmp_path / "other"))) as other:
        assert dailies.seed_of(other, monday) != seed
    kept = [dailies.keep(store, monday, counted(board).puzzle) for board in (BOARD, OTHER_BOARD)]
    assert kept == [BOARD, BOARD]


def test_days_are_chosen_from_2027_on_and_a_stored_day_is_never_chosen_again(site, monkeypatch):
    def dull_deal(day):
        deals = (Deal(day.game, day.size, day.level, str(seed)) for seed in range(30))
        return next(deal for deal in deals if chosen(deal, USUAL_WORK) != deal)

    def board(day):
        return site.browser().start(day.reference)["puzzle"]

    old, new = read_reference("yakazu/2026-12-31"), read_reference("yakazu/2027-01-06")
    dull = {day: dull_deal(day) for day in (old, new)}
    monkeypatch.setattr(dailies, "seed_of", lambda _, day: dull[day].seed)
    site.clock.advance(1110 * DAY_MS)
    assert board(old) == dull[old].puzzle().reference
    shown = board(new)
    assert shown == chosen(dull[new], USUAL_WORK).puzzle().reference

    dull[new] = replace(dull[new], seed="another choice")
    assert board(new) == shown


def test_an_expert_kurodoko_day_is_a_crux_from_2027_on(site, monkeypatch):
    monkeypatch.setattr(dailies, "seed_of", lambda *_: "3")
    site.clock.advance(1110 * DAY_MS)
    saturdays = ("2026-12-26", "2027-01-02")
    boards = [site.browser().start(f"kurodoko/{day}")["puzzle"] for day in saturdays]
    assert boards == [
        read_reference("kurodoko/9x9-expert#3").puzzle().reference,
        chosen(read_reference("kurodoko/9x9-crux#3"), USUAL_WORK).puzzle().reference,
    ]


def test_a_streak_needs_the_day_itself_but_a_past_day_still_ranks(site):
    ada = site.browser()

    def streak():
        found = ada.read("daily")["games"]["kurodoko"]["streak"]
        return found["current"], found["longest"]

    site.solve(DAY_MS // 2 - 1, "Ada", MONDAY, ada)
    assert streak() == (1, 1)
    site.clock.advance(DAY_MS)
    assert streak() == (1, 1)
    site.solve(1 + LATE_MS, "Ada", TUESDAY, ada)
    assert streak() == (0, 1)
    days = ada.read("daily/kurodoko")["days"]
    assert [(day["on_the_day"], day["best"] and day["best"]["name"]) for day in days] == [
        (True, "Ada"),
        (False, "Ada"),
        (False, None),
    ]
    assert ada.read("me")["games"]["yakazu"]["streak"] == {"current": 0, "longest": 0}


def test_a_day_begun_before_midnight_has_an_hour_more_and_one_begun_after_has_not(site):
    site.clock.advance(DAY_MS // 2 - 1)
    ada, bo = site.browser(), site.browser()
    begun = ada.start(MONDAY)
    site.clock.advance(1)
    site.solve(LATE_MS - 1, puzzle=MONDAY, browser=bo)
    ada.finish(begun)
    for player, days in ((ada, 1), (bo, 0)):
        month = player.read("daily/kurodoko")
        assert (month["streak"]["current"], month["days"][0]["on_the_day"]) == (days, bool(days))


def test_the_small_puzzle_keeps_the_streak_and_has_a_table_but_is_not_in_the_hall(site):
    small = f"{MONDAY}-small"
    ada, attempt = site.solve(9000, "Ada", small)
    assert attempt["puzzle"].startswith("kurodoko/5x5:")
    assert ada.refusal("attempts", puzzle=f"{TUESDAY}-small", ticket=TICKET) == (404, "no_such_day")
    today = ada.read("daily")["games"]["kurodoko"]
    assert (today["mine"], today["small"]["on_the_day"]) == (None, True)
    assert ada.table(small) == [("Ada", 9000)]
    assert "Ada" not in str(ada.read("hall/kurodoko"))

    site.solve(9000, "Ada", MONDAY, ada)
    assert "Ada" in str(ada.read("hall/kurodoko"))
    site.clock.advance(DAY_MS)
    site.solve(9000, "Ada", TUESDAY, ada)
    assert ada.read("daily/kurodoko")["streak"] == {"current": 2, "longest": 2}


def test_a_day_s_link_unfurls_with_its_date_and_deals_nothing(site):
    chat = site.browser()
    page = chat.get(f"/{MONDAY}-small").text
    assert 'og:title" content="Kurodoko small daily"' in page
    assert "1 January 2024 · 5×5" in page
    assert f'/preview.png?puzzle={MONDAY}-small"' in page
    assert chat.get("/preview.png", params={"puzzle": f"{MONDAY}-small"}).status_code == 200
    assert contents(site.store) == {}


def test_the_calendar_runs_from_the_first_day_to_today(site):
    ada = site.browser()
    site.clock.advance(61 * DAY_MS)
    months = [ada.read("daily/yakazu", month=f"2024-0{n}") for n in (1, 2, 3)]
    assert [(month["previous"], len(month["days"]), month["next"]) for month in months] == [
        (None, 31, "2024-02"),
        ("2024-01", 29, "2024-03"),
        ("2024-02", 2, None),
    ]
    assert ada.read("daily/yakazu") == months[-1]
    for month, refusal in (("2024-04", 404), ("2023-12", 404), ("2024-13", 422), ("soon", 422)):
        assert fault(ada.get("/api/daily/yakazu", params={"month": month}))[0] == refusal
