"""Cookies, cross-site writes, headers and compression."""

from tests.records.playing import BOARD, TICKET, contents
from tests.web.site import fault, open_site
from yakazu_web.web.assets import static_path

START = {"puzzle": BOARD, "ticket": TICKET}


def test_a_page_or_api_reply_hands_out_the_cookie_and_nothing_else_does(site):
    for path in ("/", "/yakazu/1", "/api/atlas/yakazu"):
        _, *attributes = site.browser().get(path).headers["Set-Cookie"].split("; ")
        assert set(attributes) == {"Path=/", "Max-Age=34560000", "HttpOnly", "SameSite=Lax"}
    for path in (static_path("app.webmanifest"), "/favicon.ico", "/healthz"):
        reply = site.browser().get(path)
        assert (reply.status_code, reply.headers.get("Set-Cookie")) == (200, None)


def test_a_page_view_renews_the_same_cookie_and_a_mangled_one_is_replaced(site):
    ada = site.browser()
    assert ada.get("/").headers["Set-Cookie"] == ada.get("/").headers["Set-Cookie"]
    mangled = site.browser().get("/", headers={"Cookie": b'yakazu_player="\xff; ;=x'})
    assert len(mangled.cookies["yakazu_player"]) == 43


def test_the_cookie_is_secure_on_https_and_only_a_trusted_proxy_can_say_so(tmp_path):
    def is_secure(browser, **headers):
        return (
            browser.get("/api/atlas/yakazu", headers=headers)
            .headers["Set-Cookie"]
            .endswith("Secure")
        )

    forwarded = {"X-Forwarded-Proto": "https"}
    with open_site(tmp_path / "records", trusted_proxies="198.51.100.0/24") as site:
        assert is_secure(site.browser(url="https://library.test"))
        assert is_secure(site.browser("198.51.100.7"), **forwarded)
        assert not is_secure(site.browser("192.0.2.1"), **forwarded)
    with open_site(tmp_path / "records") as site:
        assert not is_secure(site.browser("127.0.0.1"), **forwarded)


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


def test_every_reply_carries_the_strict_policy(site):
    for path in ("/", "/no/such/page", "/api/atlas/yakazu", "/api/nothing"):
        headers = site.browser().get(path).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        allowed = set(" ".join(policy.values()).split())
        if path.startswith("/api/"):
            assert allowed == {"'none'"}
        else:
            assert policy["script-src"] == policy["style-src"] == "'self'"
            assert allowed == {"'none'", "'self'", "data:", "blob:"}
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_pages_and_api_replies_are_compressed_and_kept_from_shared_caches(site):
    for path, caching in [("/", "private, no-cache"), ("/api/atlas/yakazu", "no-store")]:
        headers = site.browser().get(path).headers
        assert (headers["Content-Encoding"], headers["Cache-Control"]) == ("gzip", caching)


def test_a_page_is_not_compressed_for_a_client_that_refuses_it(site):
    for refusal in ("gzip;q=0", "gzip;q=0.0", "identity"):
        reply = site.browser().get("/", headers={"Accept-Encoding": refusal})
        assert "Content-Encoding" not in reply.headers
