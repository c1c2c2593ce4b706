"""Static files belong to one release, and are kept for good."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import tinycss2

from tests.js.test_node import NODE
from tests.web.site import open_site
from yakazu_web.language.scripts import patterns_for
from yakazu_web.resources import folder
from yakazu_web.web import assets
from yakazu_web.web.assets import modules_behind, release, static_path

MESSAGES = re.compile(r'import\{learn\}from"([^"]+)";learn\("[\w-]+",(\{.*?\})\);')
AWKWARD_SCRIPTS = [
    'const glob = "img/**"; used(glob); /** gone */ after();',
    "const text = `a  ${b ? `c  // d` : '/* e */'}\n   // f\n`; // gone",
    "names.filter((name) => /a  [/*]b\\/\\//.test(name)); /* gone */ half = a / b / c;",
    "function f() { return /* gone\n */ 1; } typeof/* gone */x; `${/* gone */ y}`;",
    'const é = "×“"; // gone ×\nafter("é");',
]


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("assets") / "library.sqlite3") as site:
        yield site.browser()


def sources(suffix):
    root = folder("static")
    return {p.relative_to(root).as_posix(): p.read_text("utf-8") for p in root.rglob(f"*{suffix}")}


def served(visitor, name):
    return visitor.get(static_path(name), headers={"Accept-Encoding": "gzip"}).text


def changed_syntax(pairs):
    command = [NODE, "--expose-internals", Path(__file__).with_name("same_syntax.cjs")]
    return subprocess.check_output(command, input=json.dumps(pairs), text=True).split()


def css_tokens(nodes, in_selector=False):
    """Without comments, and with only the spaces that mean something: descendant combinators."""
    found = []
    for node in nodes:
        if node.type in ("qualified-rule", "at-rule"):
            is_rule = node.type == "qualified-rule"
            inside = tinycss2.parse_blocks_contents(node.content or [])
            found.append((css_tokens(node.prelude, is_rule), css_tokens(inside)))
        elif node.type == "declaration":
            found.append((node.name, css_tokens(node.value), node.important))
        elif node.type == "function":
            found.append((node.name, css_tokens(node.arguments, in_selector)))
        elif node.type.endswith("block"):
            found.append((node.type, css_tokens(node.content)))
        elif node.type == "whitespace" and in_selector:
            found.append(" ")
        elif node.type not in ("whitespace", "comment"):
            found.append(node.serialize())
    return (
        re.sub(r" *([,>+~]) *", r"\1", "".join(map(str, found))).strip() if in_selector else found
    )


@pytest.mark.parametrize(
    ("accepted", "sent"),
    [
        ("gzip, br", "br"),
        ("gzip, br;q=0", "gzip"),
        ("gzip, br; q=0.0", "gzip"),
        ("gzip;q=0.0, br;q=0", None),
        ("identity", None),
    ],
)
def test_a_module_is_sent_without_comments_compressed_and_for_good(visitor, accepted, sent):
    reply = visitor.get(static_path("js/pages/play.js"), headers={"accept-encoding": accepted})
    assert reply.headers.get("content-encoding") == sent
    assert "immutable" in reply.headers["cache-control"]
    assert reply.text == served(visitor, "js/pages/play.js")
    assert not re.search(r"^ *(//|/\*)", reply.text, re.MULTILINE)


def test_every_module_is_served_as_its_messages_and_then_the_same_syntax_tree(visitor):
    pairs = {}
    for name, source in sources(".js").items():
        script = served(visitor, name)
        lead = MESSAGES.match(script)
        assert (json.loads(lead[2]) if lead else {}) == patterns_for(script), name
        if lead:
            registry = (folder("static") / name).parent / lead[1]
            assert registry.samefile(folder("static") / "js/core/messages.js")
        pairs[name] = (source, script[lead.end() :] if lead else script)
    assert len(pairs) > 50
    assert changed_syntax(pairs | {"control": ("`a  b`", "`a b`")}) == ["control"]


def test_what_only_looks_like_a_comment_is_kept():
    pairs = [
        (script, assets.without_comments(script.encode()).decode()) for script in AWKWARD_SCRIPTS
    ]
    assert changed_syntax(dict(enumerate(pairs))) == []
    assert not any("gone" in stripped for _, stripped in pairs)


def test_every_stylesheet_is_served_smaller_with_the_same_rules(visitor):
    def rules(css):
        return css_tokens(tinycss2.parse_stylesheet(css))

    assert rules("a { b :focus { c: d } }") != rules("a { b:focus { c: d } }")
    sheets = sources(".css")
    assert "@import" in sheets["css/base.css"]
    for name, sheet in sheets.items():
        source = sheet
        while rule := re.search(r'@import "(.+)";', source):
            source = source.replace(rule[0], sheets[f"css/{rule[1]}"])
        assert "@import" not in served(visitor, name)
        assert rules(served(visitor, name)) == rules(source), name
        assert len(served(visitor, name)) < len(source)


def test_head_gives_the_headers_of_get(visitor):
    for path in (static_path("js/pages/play.js"), "/favicon.ico", "/sw.js"):
        head, get = (
            visitor.request(method, path, headers={"Accept-Encoding": "br"})
            for method in ("HEAD", "GET")
        )
        assert (head.status_code, head.headers) == (200, get.headers)


@pytest.fixture
def digest_of(monkeypatch):
    """The release digest of a copy, whose folders are listed in the given order."""
    glob = Path.glob

    def digest(copy, order=list):
        with monkeypatch.context() as patch:
            patch.setattr(assets, "folder", lambda name: copy / name)
            patch.setattr(assets, "_files", assets._files.__wrapped__)
            # Some file systems list by a hash of the name, whatever order files were made in.
            patch.setattr(Path, "glob", lambda *arguments: order(list(glob(*arguments))))
            return release.__wrapped__()

    return digest


def copy_of_release(copy, reverse=False):
    patterns = {"static": "*.*", "templates": "*.*", "locales": "*.*", "charts": "[ie]*.json"}
    for name, pattern in patterns.items():
        for source in sorted(folder(name).rglob(pattern), reverse=reverse):
            target = copy / name / source.relative_to(folder(name))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    return copy


def test_two_copies_of_one_release_have_one_digest(tmp_path, digest_of):
    one, other = copy_of_release(tmp_path / "one"), copy_of_release(tmp_path / "two", reverse=True)
    for template in other.rglob("*.html"):
        template.write_text(template.read_text("utf-8"), "utf-8", newline="\r\n")
    assert digest_of(one) == digest_of(other) == digest_of(other, reversed) == release()


def test_any_change_that_a_browser_could_have_kept_changes_the_digest(tmp_path, digest_of):
    copy = copy_of_release(tmp_path)
    digests = [digest_of(copy)]
    for pattern in ("*.js", "*.css", "*.html", "*.ftl", "index.json"):
        file = max(copy.rglob(pattern))
        file.write_bytes(file.read_bytes() + b" ")
        digests.append(digest_of(copy))
    script = max(copy.rglob("*.js"))
    script.rename(script.with_stem(f"{script.stem}2"))
    assert len({*digests, digest_of(copy)}) == 7


def test_another_releases_files_are_never_answered_with_this_ones(visitor):
    assert visitor.get("/static/0123456789/js/core/time.js").status_code == 404
    assert visitor.get(static_path("js/%2e%2e/%2e%2e/pyproject.toml")).status_code == 404


def test_the_worker_names_its_release_and_is_always_checked(visitor):
    reply = visitor.get("/sw.js")
    assert f'"release": "{release()}"' in reply.text
    assert reply.headers["cache-control"] == "no-cache"


def test_a_page_asks_at_once_for_what_it_imports_but_not_for_what_can_wait():
    modules = modules_behind("js/pages/play.js")
    assert "js/core/history.js" in modules
    assert "js/solve/help.js" not in modules
