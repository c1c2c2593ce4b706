from tests.records.playing import BOARD, TICKET, contents
from tests.web.site import fault
from yakazu_web.web.limits import MAX_BODY_BYTES

START = {"puzzle": BOARD, "ticket": TICKET}


def test_a_write_from_another_site_is_refused_and_cannot_replace_the_cookie(site):
    for headers in [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site", "Origin": "http://blog.library.test"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://library.test:8080"},
        {"Origin": "null"},
    ]:
        api = site.browser().post("/api/attempts", json=START, headers=headers)
        form = site.browser().post("/", headers=headers)
        assert (fault(api), form.status_code) == ((403, "cross_site"), 403)
        assert not api.cookies
        assert not form.cookies
    assert contents(site.store) == {}


def test_our_own_pages_plain_scripts_and_links_from_elsewhere_are_served(site):
    for headers in [
        {},
        {"Origin": "http://library.test"},
        {"Sec-Fetch-Site": "same-origin", "Origin": "https://before-the-proxy.test"},
    ]:
        assert site.browser().post("/api/attempts", json=START, headers=headers).status_code == 200
    assert site.browser().get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


def test_a_body_that_is_too_large_is_refused_whether_or_not_it_says_so(site):
    ada, large = site.browser(), b" " * (MAX_BODY_BYTES + 1)
    for content in (large, iter([large])):
        assert fault(ada.post("/api/check", content=content)) == (413, "too_large")
