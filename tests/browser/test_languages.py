"""The site in other languages: switching, and playing offline."""

from playwright.sync_api import expect

from tests.web.test_languages import said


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
