import asyncio
import io
import json

import pytest
from pypdf import PdfReader

from tests.cli.running import yakazu
from tests.records.playing import BOARD, contents

DAY = "yakazu/2024-01-01"


def make(browser, *puzzles, **more):
    reply = browser.post("/api/booklets", json={"puzzles": puzzles, **more})
    assert reply.headers["content-type"] == "application/pdf", reply.text
    return reply.content


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def links_in(pdf):
    return [each["/A"]["/URI"] for page in pages_of(pdf) for each in page.annotations or ()]


def cost(browser, *puzzles, **more):
    return browser.call("booklets/cost", puzzles=puzzles, **more)["ranks"]


def test_the_command_makes_the_same_file_with_a_link_under_each_puzzle(site, tmp_path):
    puzzles = ["yakazu/1", "yakazu/2", "kurodoko/9x6#12345"]
    pdf = make(site.browser(), *puzzles, solutions=True, paper="letter", per_page=2)
    options = [
        "--solutions",
        "--paper",
        "letter",
        "--per-page",
        "2",
        "--site",
        "http://library.test/",
        "-o",
    ]
    yakazu("print", "yakazu/1-2", puzzles[2], *options, tmp_path / "it.pdf")
    assert (tmp_path / "it.pdf").read_bytes() == pdf
    links = [[each["/A"]["/URI"] for each in page.annotations or ()] for page in pages_of(pdf)]
    assert links == [
        ["http://library.test/yakazu/1", "http://library.test/yakazu/2"],
        ["http://library.test/kurodoko/9x6?seed=12345"],
        [],
    ]


def test_the_titles_of_a_file_reach_the_booklet(site, tmp_path):
    (tmp_path / "list.csv").write_text(f"月曜日,{BOARD}\nyakazu/2\n", "utf-8")
    options = ["--paper", "a4", "--site", "http://library.test", "-o", tmp_path / "it.pdf"]
    yakazu("print", tmp_path / "list.csv", *options)
    ada = site.browser()
    pdf = make(ada, BOARD, "yakazu/2", titles=["月曜日", None])
    assert (tmp_path / "it.pdf").read_bytes() == pdf
    assert "月曜日" in pages_of(pdf)[0].extract_text().splitlines()
    assert "lack" in ada.call("booklets/plan", puzzles=[BOARD], titles=["월요일"])["warning"]
    for titles in (["a" * 61], ["a", "b"], ["a\nb"]):
        assert ada.refusal("booklets", puzzles=[BOARD], titles=titles) == (422, "bad_title")


def test_a_sets_booklet_links_into_the_set_and_starts_no_members_clock(site):
    maker, pupil = site.browser(), site.browser()
    puzzles = ["yakazu/1", "kurodoko/9x6#12345"]
    made = maker.call("sets", title="Club", puzzles=puzzles)["id"]
    pupil.call(f"sets/{made}/join", name="Bo")
    assert links_in(make(maker, *puzzles, set=made, per_page=6)) == [
        f"http://library.test/yakazu/1?set={made}",
        f"http://library.test/kurodoko/9x6?seed=12345&set={made}",
    ]
    assert (cost(maker, *puzzles), cost(pupil, *puzzles)) == (0, 2)
    assert maker.read(f"sets/{made}")["standings"][0]["states"] == ["not_begun"] * 2
    assert links_in(make(maker, "yakazu/1", set="K7M2QXC")) == [
        "http://library.test/yakazu/1?set=K7M2QXC"
    ]
    assert maker.refusal("booklets", puzzles=puzzles, set="a&b") == (422, "bad_request")


def test_a_link_too_long_to_scan_gives_way_to_the_sets_own(site):
    ada, made = site.browser(), "0123456789abcdef"
    long = f"kurodoko/9x6#{'é' * 31}"
    assert len(links_in(make(ada, long, per_page=6))) == 1
    assert links_in(make(ada, long, per_page=6, set=made)) == [f"http://library.test/sets/{made}"]


def test_a_day_is_named_by_its_date_even_when_asked_for_by_its_id(site):
    ada = site.browser()
    for puzzle in (DAY, ada.start(DAY)["puzzle"]):
        assert "1 January 2024" in pages_of(make(ada, puzzle))[0].extract_text()


def test_the_cost_counts_only_ranks_that_can_be_lost_and_asking_is_free(site):
    ada, _ = site.solve(9000, puzzle="yakazu/1")
    running = ada.start("yakazu/2")
    puzzles = ["yakazu/1", "yakazu/2", "yakazu/3", "yakazu/3", "kurodoko/2x2:d", "kurodoko/1x2:2_2"]
    before = contents(site.store)
    assert (cost(ada, *puzzles), cost(ada, *puzzles, solutions=True)) == (1, 2)
    assert ada.call("booklets/plan", puzzles=puzzles, solutions=True)["pages"] == 3
    assert contents(site.store) == before

    make(ada, *puzzles)
    assert (cost(ada, *puzzles), cost(ada, *puzzles, solutions=True)) == (0, 1)
    assert "One of several" in pages_of(make(ada, *puzzles, solutions=True))[-1].extract_text()
    assert cost(ada, *puzzles, solutions=True) == 0
    site.clock.advance(9000)
    assert ada.finish(running)["reason"] == "assisted"


@pytest.mark.parametrize(
    ("puzzles", "words"),
    [
        ([], "1 to 200"),
        ([BOARD] * 201, "1 to 200"),
        (["kurodoko/30x30#1"] * 60, "50000 cells"),
        ([BOARD, "yakazu/999"], "Puzzle 2: "),
        ([BOARD, "yakazu/2999-01-01"], "Puzzle 2: "),
    ],
)
def test_a_refused_booklet_names_the_cause_and_costs_nothing(site, puzzles, words):
    before = contents(site.store)
    assert words in site.browser().post("/api/booklets", json={"puzzles": puzzles}).text
    assert contents(site.store) == before


@pytest.mark.parametrize("checks_passed", [0, 1])
def test_hanging_up_before_the_file_is_ready_costs_nothing(site, checks_passed):
    body = json.dumps({"puzzles": [BOARD], "solutions": True}).encode()
    heard = [{"type": "http.request", "body": body}, *[{"type": "http.request"}] * checks_passed]
    sent, before = [], contents(site.store)

    async def receive():
        return heard.pop(0) if heard else {"type": "http.disconnect"}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": "/api/booklets", "query_string": b""}
    scope |= {"scheme": "http", "headers": [(b"content-type", b"application/json")]}
    asyncio.run(site.app(scope, receive, send))
    assert b'"stopped"' in sent[1]["body"]
    assert contents(site.store) == before


def test_the_page_offers_the_paper_of_the_first_language(site):
    for languages, paper in [("en-US,en;q=0.9", "letter"), ("de,en-US;q=0.7", "a4"), ("", "a4")]:
        page = site.browser().get("/yakazu/print", headers={"Accept-Language": languages})
        assert f'value="{paper}" checked' in page.text
