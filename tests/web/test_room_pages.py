"""The pages that a code leads to, before any script runs."""

from urllib.parse import quote

import pytest

from tests.web.site import fault, open_site
from yakazu_web.formats.svg import qr_svg

SET_ID = "0123456789abcdef"


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("rooms") / "library.sqlite3") as site:
        yield site.browser()


def full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) for each in text)


def ways_to_type(code):
    head, tail = code[:3], code[3:]
    dashes = "-\u2011\u2013\u2014\u2212\u30fc\uff70"
    unseen = "\0\n\xad\u200b\u200e\u2060\ufeff\ufe0f\u3164\u3000\xa0"
    return [
        *(code.lower(), full_width(code.lower()), full_width(code) + "\u3002"),
        *(f"{head}{between}{tail}" for between in dashes + unseen),
        *(f" {head} {tail} ", f"{code}.", f"{code}?", f"#{code}", f"({code}),", f"{code}\u2026"),
        *(f'"{code}"', f"\u201c{code}\u201d", f"\u300c{code}\u300d", f"\u02bc{code}\u02bc"),
    ]


def ways_to_paste(path):
    return [
        *(f"http://a.test{path}", f"192.0.2.7:8000/puzzles{path}", path, path[1:], path.upper()),
        *(
            f"a.test{path}{end}"
            for end in ("/?b=/r/C", "?projector", "#top", ".", ").", "%E2%80%8B")
        ),
        *(f"<https://a.test{path}>", full_width(f"a.test{path}")),
    ]


@pytest.mark.parametrize("path", ["/r/K7M2QX", "/sets/K7M2QXC", "/c/K7M2QXCDF", f"/sets/{SET_ID}"])
def test_a_code_box_takes_a_code_or_a_link_however_it_is_written(visitor, path):
    for typed in [*ways_to_type(path.rpartition("/")[2]), *ways_to_paste(path)]:
        reply = visitor.get("/r", params={"code": typed}, follow_redirects=False)
        assert (reply.status_code, reply.headers.get("location")) == (303, path), typed


@pytest.mark.slow
def test_pages_and_the_api_read_a_code_as_the_box_does(site):
    ada = site.browser()
    room = ada.call("rooms", deal="yakazu/5x5-easy")["code"]
    made = ada.call("sets", title="Club", puzzles=["yakazu/1"])["code"]
    for page, api, code in (("r", "rooms", room), ("sets", "sets", made)):
        for typed in (quote(each, safe="") for each in ways_to_type(code)):
            assert f'="{code}"' in ada.get(f"/{page}/{typed}").text, typed
            assert ada.read(f"{api}/{typed}")["code"] == code


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("/r/k7m2qxc", "/sets/K7M2QXC"),
        ("/sets/k7m2qx", "/r/K7M2QX"),
        ("/c/k7m2qx", "/r/K7M2QX"),
        ("/r?code=" + quote("a.test/r?code=k7m2qx"), "/r/K7M2QX"),
        ("/r?code=" + quote(f"a.test/yakazu/5x5?seed=1&set={SET_ID}"), f"/sets/{SET_ID}"),
    ],
)
def test_a_code_in_another_place_leads_to_its_own_page(visitor, path, target):
    reply = visitor.get(path, follow_redirects=False)
    assert (reply.status_code, reply.headers["location"]) == (303, target)


@pytest.mark.parametrize("path", ["/r?code=", "/r?code=%22%3E%3Ci%3E", "/r/K7M2Q", "/sets/K7M2Q"])
def test_a_mistyped_code_says_what_a_code_is(visitor, path):
    reply = visitor.get(path)
    assert reply.status_code == 404
    assert "six letters or digits" in reply.text
    assert "<i>" not in reply.text


@pytest.mark.parametrize("path", ["/r?code=k7m2ox", "/r/K7M2OX", "/sets/K7M2OXC"])
def test_a_character_that_no_code_has_is_named(visitor, path):
    reply = visitor.get(path)
    assert reply.status_code == 404
    assert "No code has “O” in it." in reply.text


@pytest.mark.parametrize(("route", "code"), [("rooms", "no_such_room"), ("sets", "no_such_set")])
def test_the_api_names_that_character_too(visitor, route, code):
    reply = visitor.get(f"/api/{route}/K7M20X")
    assert fault(reply) == (404, code)
    assert "No code has “0” in it." in reply.json()["error"]["message"]


def test_a_link_unfurls_and_does_not_tell_whether_its_room_exists(visitor):
    made = visitor.post("/api/rooms", json={"deal": "yakazu/5x5-easy", "name": "Ada"})
    code = made.json()["code"]
    page = visitor.get(f"/r/{code}").text
    assert f'og:title" content="Race in room {code}"' in page
    assert page.replace(code, "K7M2QX") == visitor.get("/r/K7M2QX").text


def test_a_clubs_page_is_not_indexed_and_does_not_tell_whether_it_exists(visitor):
    code = visitor.call("clubs", title="Form 4", members=["Ada"])["code"]
    page = visitor.get(f"/c/{code}").text
    assert '<meta name="robots" content="noindex">' in page
    assert page.replace(code, "K7M2QXCDF") == visitor.get("/c/K7M2QXCDF").text


def test_the_qr_codes_of_cards_come_together_and_are_not_kept(visitor):
    links = [f"http://a.test/c/K7M2QXCDF#key=CDFHJKM{last}" for last in "NP"]
    reply = visitor.post("/api/qr", json={"texts": links})
    assert reply.json()["svgs"] == [qr_svg(link) for link in links]
    assert "no-store" in reply.headers["cache-control"]
    for texts in ([""], ["a" * 201], ["a"] * 26):
        assert visitor.post("/api/qr", json={"texts": texts}).is_client_error
