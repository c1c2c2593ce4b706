"""After one visit the atlas plays with no server, and the times arrive later."""

import shutil
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.browser.visitor import KURODOKO, LAN_HOST, RETRY_PAUSE_MS, YAKAZU, Visitor, answer
from tests.forking import Fork
from tests.server import running, wait_for
from yakazu_web.atlas.references import puzzle_of, read_reference
from yakazu_web.engine.transposing import walk_through_transposed
from yakazu_web.language.catalogue import text_of
from yakazu_web.resources import folder
from yakazu_web.web.assets import release

CACHED = """async () => {
  const found = {};
  for (const name of await caches.keys())
    found[name.split(" ").at(-1)] = (await (await caches.open(name)).keys()).map(({ url }) => url);
  return found;
}"""
UNBEGUN = """() => Object.entries(localStorage).filter(([key, text]) =>
  key.startsWith("yakazu.pack.")
  && !localStorage[`yakazu.card.${JSON.parse(text).puzzle}`]).length"""
NARROW = {"width": 360, "height": 740}


def start_unranked(player):
    player.button("Start").click()
    player.button("Start now, unranked").click()
    expect(player["#board"]).to_be_visible()
    return player.ready()


@pytest.mark.slow
def test_finishes_made_while_the_server_is_down_reach_it_later(visit, live):
    player = visit("", worker=True)
    player.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    [cached] = player.page.evaluate(CACHED).values()
    assert len(cached) <= 25
    player.go("yakazu/rules")
    patient = visit(KURODOKO)
    live.stop()
    player.expects_failed_requests = patient.expects_failed_requests = True
    patient.solve(KURODOKO)

    assert len(start_unranked(player.go("yakazu/160", start=False)).marks()) == 36
    assert start_unranked(player.go(KURODOKO, start=False)).marks() == "2........7..3..4"
    player.go("yakazu")["[data-number='4'] a"].click()
    player.page.wait_for_url("**/yakazu/4")
    expect(start_unranked(player)["#detail"]).to_contain_text("Yakazu 4")
    expect(player["#standing"]).to_have_text("Unranked: you started it without the server.")
    player.solve("yakazu/4")
    time = player["#finish-time"].inner_text()
    expect(player.go("yakazu")["[data-number='4']"]).to_contain_text(time)
    player.go("kurodoko/9x6?seed=1", start=False).button("Start").click()
    expect(player["#cover-status"]).to_contain_text("cannot open without it")
    expect(player.go("kurodoko/editor")["[role=gridcell]"].first).to_be_visible()
    expect(player.go("")["[data-number='4']"]).to_contain_text(time)
    expect(player.go("yakazu/rules")["h1"]).to_contain_text("Yakazu")
    for path in ("no/such/page", "kurodoko/run", "kurodoko/learn/satisfied"):
        player.page.goto(path)
        expect(player["h1"]).to_have_text("No connection")

    player.page.goto("about:blank")
    live.start()
    # This attempt began on the server and its page stayed open, so it still ranks.
    patient.sync()
    patient.claim("Patient")

    with player.page.expect_response("**/finish") as finish:
        player.go("about")
    assert finish.value.json()["reason"] == "interrupted"
    player.page.evaluate("localStorage.clear()")
    expect(player.go("yakazu")["[data-number='4']"]).to_contain_text(time)


@pytest.mark.slow
def test_new_game_and_hint_work_from_the_pack_and_the_finish_never_ranks(visit, live):
    player = visit("kurodoko/6x4-easy?seed=1", "phone", worker=True, viewport=NARROW)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.keys("d")
    wait_for(lambda: player.skip() or player.page.evaluate(UNBEGUN) == 3)
    live.stop()
    player.expects_failed_requests = True
    player.keys("h")
    player.take_help()
    expect(player["#message-bar-text"]).to_contain_text("New game gives a practice board")

    player.keys("Escape")
    player.tool("New game")
    player.button("Play").click()
    player.button("Leave").click()
    expect(player["#standing"]).to_contain_text("this is a practice board")
    reference = f"kurodoko/6x4-easy#{player.page.url.rpartition('=')[2]}"
    [first, *_] = walk_through_transposed(puzzle_of(read_reference(reference))).steps
    player.reload().keys("h")
    player.take_help()
    expect(player["#message-bar-text"]).to_have_text(text_of(first.where))
    while not player["main.won"].count():
        for label in ("Why?", "Make the move"):
            expect(player["#message-bar-actions :focus"]).to_have_text(label)
            expect(player["#board .proposed"].first).to_have_count(int(label != "Why?"))
            player.keys("Enter")
        if not player["main.won"].count():
            player.keys("h")

    # An address with no seed takes the next one, and that is solved unaided.
    player.go("kurodoko/6x4-easy")
    shaded = answer(f"kurodoko/6x4-easy#{player.page.url.rpartition('=')[2]}").moves
    player.play([(cell % 6 * 4 + cell // 6, value) for cell, value in shaded])
    player.see_result()
    player.go("kurodoko/6x4-easy").tool("New game")
    player.button("Play").click()
    expect(player["#deal-error"]).to_contain_text("The spare practice boards are used up")
    live.start()
    player.sync()
    same = live.program(player.context.cookies())

    def results():
        player.skip(RETRY_PAUSE_MS)
        attempts = same.read("me/export.json")["attempts"]
        return sorted(it["result"]["reason"] for it in attempts if it["result"])

    wait_for(lambda: results() == ["assisted", "interrupted"])
    player.keys("Escape")
    # Two new ones take the place of those that were played.
    wait_for(lambda: player.skip() or player.page.evaluate(UNBEGUN) == 3)


@pytest.mark.slow
def test_an_upgrade_leaves_an_open_page_its_own_release(visit, live, tmp_path):
    dist = shutil.copytree(folder("static"), tmp_path / "static") / "dist"
    for compressed in dist.glob("sw.js.*"):
        compressed.unlink()
    for file in (dist / "release.txt", dist / "sw.js"):
        file.write_bytes(file.read_bytes().replace(release().encode(), b"0123456789"))
    arguments = ["serve", "--database", str(live.database), "--port", str(live.port)]
    live.stop()
    with running(arguments, start=partial(Fork, assets_in=tmp_path)):
        player = visit("yakazu/4", worker=True, start=False)
        player.page.wait_for_function("() => navigator.serviceWorker.controller")

    live.start()
    newer = player.context.new_page()
    newer.goto("about")
    newer.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          await registration.update();
          while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
        }"""
    )
    assert release() in newer.locator("script[type=module]").get_attribute("src")
    # The old page has yet to ask for the script and the styles of its tools.
    player.ready().tool("Share")
    expect(player["#share-link"]).to_be_visible()
    assert player.page.evaluate(CACHED).keys() == {"0123456789-en", f"{release()}-en"}

    newer.close()
    player.page.on("dialog", lambda dialog: dialog.accept())

    def has_one_cache_after_leaving():
        player.page.goto("about:blank")
        return len(player.go("about").page.evaluate(CACHED)) == 1

    wait_for(has_one_cache_after_leaving)
    [cached] = player.page.evaluate(CACHED).values()
    assert all(release() in url for url in cached if "/static/" in url)


def test_a_play_page_needs_few_requests_before_it_can_be_played(visit):
    player = visit("kurodoko/4", start=False)
    expect(player["#cover-start"]).to_be_visible()
    names = "performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1))"
    asked = player.page.evaluate(names)
    assert sorted(name for name in asked if name.endswith(".js")) == ["boot.js", "main.js"]
    # With the page itself and its start, that is ten.
    assert len(asked) <= 8
    player.expects_failed_requests = True
    player.page.route("**/rest*.js", lambda route: route.abort())
    blank = player.ready().marks()
    player.cell(blank.index(".")).click()
    assert player.marks() != blank


@pytest.mark.slow
def test_the_app_can_be_installed(playwright, live):
    """The headless shell installs nothing, and so would find no fault."""
    if not chromium.find(playwright, whole=True):
        pytest.skip("There is no whole Chromium.")
    with chromium.launch(playwright, whole=True) as browser:
        player = Visitor(browser.new_context(base_url=live.url)).go("")
        session = player.context.new_cdp_session(player.page)
        assert session.send("Page.getAppManifest")["errors"] == []
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert player.complaints() == []


def test_plain_http_on_a_lan_ranks_copies_links_and_keeps_the_screen_on(visit, live):
    url = live.url.replace("127.0.0.1", LAN_HOST)
    player = visit(YAKAZU, url=url, worker=True)
    assert player.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    player.tool("Share")
    player.button("Copy link").click()
    expect(player["#share-status"]).to_have_text("Copied.")
    player.keys("Escape")
    # There is no wake lock here, so a stream plays in view instead.
    player.page.wait_for_function("() => document.querySelector('video').videoWidth")
    expect(player["video"]).to_be_in_viewport(ratio=1)
    expect(player["video"]).to_have_js_property("paused", False)
    player.solve(YAKAZU)
    expect(player["#claim-name"]).to_be_focused()
    expect(player["video"]).to_have_count(0)
    player.keys("ControlOrMeta+v")
    expect(player["#claim-name"]).to_have_value(f"{url}/{YAKAZU}")
