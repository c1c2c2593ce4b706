"""A page that is the same for everyone is made once, and is still each visitor's own reply."""

from tests.web.site import open_site
from yakazu_web.records.days import DAY_MS
from yakazu_web.web.pages import atlas


def test_a_page_is_made_once_for_each_language_and_host(site, monkeypatch):
    made, render = [], atlas.render
    monkeypatch.setattr(atlas, "render", lambda *a, **k: made.append(a[1]) or render(*a, **k))
    first, again = site.browser().get("/yakazu"), site.browser().get("/yakazu")
    plain = site.browser().get("/yakazu", headers={"Accept-Encoding": "identity"})
    assert made == ["atlas.html"]
    assert first.text == again.text == plain.text
    assert again.headers["Content-Encoding"] == "gzip"
    assert again.headers["Vary"] == "Accept-Encoding, Accept-Language, Cookie"
    assert "Content-Encoding" not in plain.headers
    assert len(again.headers.get_list("Set-Cookie")) == 1
    assert first.cookies["yakazu_player"] != again.cookies["yakazu_player"]

    assert 'lang="de' in site.browser().get("/yakazu", headers={"Accept-Language": "de"}).text
    assert "library.test" not in site.browser(url="http://school.test").get("/yakazu").text
    assert len(made) == 3


def test_a_refusal_is_not_kept(site):
    path = "/yakazu/2024-01-02"
    assert site.browser().get(path).status_code == 404
    site.clock.advance(DAY_MS)
    assert site.browser().get(path).status_code == 200


def test_a_prefix_that_is_a_games_name_is_not_taken_for_its_atlas(tmp_path):
    with open_site(tmp_path / "records", root_path="/yakazu") as site:
        assert site.browser().get("/yakazu").headers["Location"].endswith("/yakazu/")
        assert site.browser().get("/yakazu/yakazu").status_code == 200
