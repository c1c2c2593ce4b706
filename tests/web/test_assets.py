"""Static files are built ahead, belong to one release, and are kept for good."""

import gzip
import json
import re
import runpy
import shutil
from pathlib import Path

import brotli
import pytest

from tests.language.sources import script_keys
from tests.web.site import open_site
from yakazu_web.language import catalogue
from yakazu_web.language.current import languages, use_language
from yakazu_web.language.scripts import patterns_for
from yakazu_web.resources import folder
from yakazu_web.web.assets import release, static_path

CHECKOUT = Path(__file__).parents[2]
BUNDLER = runpy.run_path(str(CHECKOUT / ".ci/bundle.py"))
release_of, changes_to = BUNDLER["release_of"], BUNDLER["changes_to"]


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("assets") / "library.sqlite3") as site:
        yield site.browser()


def test_the_bundle_was_built_from_these_sources():
    assert release() == release_of(CHECKOUT), "static/dist is stale. Run `make bundle`."


@pytest.mark.parametrize(
    ("accepted", "sent", "suffix"),
    [
        ("gzip, br", "br", ".br"),
        ("gzip, br;q=0", "gzip", ".gz"),
        ("gzip, br; q=0.0", "gzip", ".gz"),
        ("gzip;q=0.0, br;q=0", None, ""),
        ("identity", None, ""),
    ],
)
def test_a_script_is_sent_as_it_was_built_and_for_good(visitor, accepted, sent, suffix):
    built = folder("static") / "dist/shared/main.js"
    reply = visitor.get(static_path("main.js"), headers={"accept-encoding": accepted})
    assert reply.content == built.read_bytes()
    assert reply.headers.get("content-encoding") == sent
    assert int(reply.headers["content-length"]) == Path(f"{built}{suffix}").stat().st_size
    assert reply.headers["content-type"].startswith("text/javascript")
    assert reply.headers["cache-control"] == "max-age=31536000, immutable"
    assert reply.headers["x-content-type-options"] == "nosniff"
    assert "last-modified" not in reply.headers


def test_head_gives_the_headers_of_get(visitor):
    for path in (static_path("main.js"), "/favicon.ico", "/sw.js"):
        head, get = (visitor.request(method, path) for method in ("HEAD", "GET"))
        assert (head.status_code, head.headers) == (200, get.headers)


def test_a_file_that_can_be_a_document_or_a_worker_is_confined(visitor):
    for path in (static_path("icons/icon.svg"), "/favicon.ico", "/sw.js"):
        headers = visitor.get(path).headers
        assert headers["content-security-policy"].startswith("default-src 'none'; ")
        assert headers["x-content-type-options"] == "nosniff"


def test_only_this_releases_built_files_are_answered(visitor):
    assert visitor.get("/static/0123456789-en/main.js").status_code == 404
    for name in ("js/pages/play.js", "%2e%2e/release.txt", "fonts/%2e%2e/app.webmanifest"):
        assert visitor.get(static_path(name)).status_code == 404


def test_the_worker_names_its_release_and_is_always_checked(visitor):
    reply = visitor.get("/sw.js?language=de")
    assert f'release:"{release()}"' in reply.text
    assert reply.headers["cache-control"] == "no-cache"
    assert release() in reply.headers["etag"]


def test_files_are_served_below_a_prefix_whether_or_not_the_proxy_strips_it(tmp_path):
    with open_site(tmp_path / "library.sqlite3", root_path="/puzzles") as site:
        visitor = site.browser()
        named = re.findall(r'"/puzzles(/static/[^"]+)"', visitor.get("/puzzles/about").text)
        assert static_path("rest.js") in named
        for path in [*named, "/sw.js"]:
            assert visitor.get(f"/puzzles{path}").status_code == 200, path
            assert visitor.get(path).status_code == 200, path


def test_every_page_script_has_its_stylesheet(visitor):
    scripts = [path.stem for path in folder("static").glob("js/pages/*.js")]
    assert "play" in scripts
    for name in scripts:
        assert visitor.get(static_path(f"css/{name}-page.css")).status_code == 200, name


def test_every_stylesheet_is_used():
    sheets = set(folder("static").resolve().glob("css/**/*.css"))
    imported = {
        (sheet.parent / name).resolve()
        for sheet in sheets
        for name in re.findall(r'@import "(.+)"', sheet.read_text("utf-8"))
    }
    built = {path.stem for path in folder("static").glob("dist/shared/css/*.css")}
    others = {sheet.stem for sheet in sheets - imported if sheet.parent.name != "pages"}
    assert others - built == {"breakpoints"}


def test_there_are_three_breakpoints_and_each_is_stated_once():
    css = "".join(path.read_text("utf-8") for path in folder("static").glob("css/**/*.css"))
    stated = re.findall(r"@custom-media (\S+)", css)
    assert len(stated) == 3
    queries = " ".join(re.findall(r"@media ([^{]+)", css))
    assert set(re.findall(r"--[\w-]+", queries)) == set(stated)
    assert not re.search(r"\d", queries)
    for built in folder("static").glob("dist/shared/css/*.css"):
        assert not re.search(r"@media[^{]*--", built.read_text("utf-8")), built.name


@pytest.mark.parametrize("language", languages())
def test_each_message_of_the_scripts_is_sent_once_in_the_language_of_the_path(visitor, language):
    with use_language(language):
        names = ("boot.js", "rest-messages.js")
        scripts = [visitor.get(static_path(name)).text for name in names]
        lines = [re.search(r"^\[.*\]$", script, re.MULTILINE)[0] for script in scripts]
        (tag, first), (_, rest) = map(json.loads, lines)
        assert sorted([*first, *rest]) == sorted(script_keys())
        assert first | rest == patterns_for(script_keys())
        # A message travels with the code that says it, so a finish needs no rest.js.
        assert {"finish-title", "medal-par"} <= first.keys()
        assert tag == visitor.get(static_path("app.webmanifest")).json()["lang"]
        assert tag == catalogue.locale()


@pytest.fixture
def copy(tmp_path):
    for source in (path for pattern in BUNDLER["SOURCES"] for path in CHECKOUT.glob(pattern)):
        target = tmp_path / source.relative_to(CHECKOUT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    return tmp_path


def test_a_checkout_with_windows_line_ends_is_the_same_release(copy):
    for path in copy.rglob("*.*"):
        if path.suffix in (".css", ".ftl", ".html", ".js", ".json", ".py", ".svg"):
            path.write_text(path.read_text("utf-8"), "utf-8", newline="\r\n")
    assert release_of(copy) == release_of(CHECKOUT)


def test_any_change_that_a_browser_could_have_kept_is_a_new_release(copy):
    releases = [release_of(copy)]
    for pattern in ("*.js", "*.css", "*.html", "*.ftl", "*.woff2", "*.svg", "index.json"):
        file = max(copy.rglob(pattern))
        file.write_bytes(file.read_bytes() + b" ")
        releases.append(release_of(copy))
    script = max(copy.rglob("*.js"))
    script.rename(script.with_stem(f"{script.stem}2"))
    assert len({*releases, release_of(copy)}) == 9


def test_a_bundle_is_stale_by_its_content_and_not_by_its_compressor(tmp_path):
    (tmp_path / "a.js").write_bytes(b"one")
    (tmp_path / "a.js.br").write_bytes(brotli.compress(b"one", quality=0))
    (tmp_path / "a.js.gz").write_bytes(gzip.compress(b"one", 0))
    assert changes_to(tmp_path, {"a.js": "one"}) == {}
    assert len(changes_to(tmp_path, {"a.js": "two"})) == 3
    (tmp_path / "a.js.gz").write_bytes(gzip.compress(b"old"))
    (tmp_path / "gone.js").touch()
    changes = changes_to(tmp_path, {"a.js": "one"})
    assert gzip.decompress(changes.pop(tmp_path / "a.js.gz")) == b"one"
    assert changes == {tmp_path / "gone.js": None}
