"""The site in other languages: switching, playing offline, and fitting the smallest phone."""

from playwright.sync_api import expect

from tests.browser.sweeps import sweep
from tests.browser.visitor import KURODOKO, YAKAZU
from tests.web.test_languages import said

PAGES = ["", "kurodoko", "daily", "hall", "open", "me", "r", "sets", "about", "fair-play"]
PAGES += [f"yakazu/{page}" for page in ("rules", "techniques", "learn", "run", "editor", "print")]

# Text that runs out of its button or off the screen, or that is hidden with an ellipsis.
CUT_OFF = """() => [...document.body.querySelectorAll("*")].filter((each) => {
  const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const box = each.getBoundingClientRect();
  if (!hasText || box.width < 3) return false;
  if (!each.checkVisibility({ visibilityProperty: true })) return false;
  if (each.closest(".unseen, .skip, .scroller, svg")) return false;
  const holder = each.closest("button, .button") ?? each;
  const spills = holder.clientWidth && holder.scrollWidth > holder.clientWidth + 1;
  return spills || box.right > innerWidth + 1 || box.left < -1;
}).map((each) => each.textContent.trim())"""


def test_a_switch_keeps_the_page_and_the_site_then_plays_offline_in_that_language(visit, live):
    # Playwright's `locale` does not reach every request of a service worker.
    player = visit("table?puzzle=yakazu/3&lang=fr", worker=True)
    expect(player["html"]).to_have_attribute("lang", "fr")
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player["footer"].get_by_role("link", name="日本語").click()
    expect(player["html"]).to_have_attribute("lang", "ja-JP")
    player.page.wait_for_url("**/table?puzzle=yakazu*3")
    player.page.evaluate(
        """async () => {
          const registration = await navigator.serviceWorker.ready;
          const isCached = async () => (await caches.keys()).some((name) => /-ja$/.test(name));
          while (!(await isCached()) || registration.installing || registration.waiting)
            await new Promise((resolve) => setTimeout(resolve, 100));
        }"""
    )
    live.stop()
    player.expects_failed_requests = True
    player.go("yakazu/4", start=False).button(said("ja", "cover-start")).click()
    player.button(said("ja", "cover-start-unranked")).click()
    expect(player["#standing"]).to_have_text(said("ja", "attempt-unranked", reason="offline"))


@sweep("language, paths", sample=[("de", [""])], rest=[("de", PAGES), ("ja", PAGES)])
def test_no_text_is_cut_off_on_the_smallest_phone(visit, language, paths):
    player = visit(None, "phone", viewport={"width": 320, "height": 568}, locale=language)
    cut_off = {}

    def look(name):
        if found := player.page.evaluate(CUT_OFF):
            cut_off[name] = found

    for path in paths:
        expect(player.go(path, start=False)[".loading:visible"]).to_have_count(0)
        look(path)
    for reference in (YAKAZU, KURODOKO):
        expect(player.go(reference, start=False)["#cover-start"]).to_be_visible()
        look(f"{reference}, covered")
        player.ready()
        look(reference)
        player["main [data-do=tools]"].click()
        look(f"{reference}, tools")
        player["#tools-dialog [data-do=settings]"].click()
        look(f"{reference}, settings")
        player.keys("Escape")
        player.solve(reference)
        expect(player["#claim"]).to_be_visible()
        look(f"{reference}, solved")
    assert cut_off == {}
