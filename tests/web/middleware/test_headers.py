def test_every_reply_carries_the_strict_policy(site):
    for path in ("/", "/no/such/page", "/api/atlas/yakazu", "/api/nothing"):
        headers = site.browser().get(path).headers
        policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
        assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
        assert policy["script-src"] == policy["style-src"] == "'self'"
        assert set(" ".join(policy.values()).split()) == {"'none'", "'self'", "data:", "blob:"}
        assert headers["X-Content-Type-Options"] == "nosniff"


def test_pages_and_api_replies_are_compressed_and_kept_from_shared_caches(site):
    for path, caching in [("/", "private, no-cache"), ("/api/atlas/yakazu", "no-store")]:
        headers = site.browser().get(path).headers
        assert (headers["Content-Encoding"], headers["Cache-Control"]) == ("gzip", caching)


def test_a_page_is_not_compressed_for_a_client_that_refuses_it(site):
    for refusal in ("gzip;q=0", "gzip;q=0.0", "identity"):
        reply = site.browser().get("/", headers={"Accept-Encoding": refusal})
        assert "Content-Encoding" not in reply.headers
