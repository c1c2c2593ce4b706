"""On a phone, everything is within three presses of the front page, and old links still work."""

from functools import cache

import pytest
from bs4 import BeautifulSoup

from tests.web.site import open_site
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES
from yakazu_web.web import pages

MOST_PRESSES = 3

NOT_LINKED = {
    "/{game_name:game}/": "another spelling",
    "/{game_name:game}/run": "the sprint's first address",
    "/offline": "shown by the service worker",
    "/{game_name:game}/offline": "shown by the service worker",
    "/{game_name:game}/{rest:size}": "dealt by New game",
    "/{game_name:game}/{rest:signed}": "linked by its setter",
    "/c/{code}": "reached by its code",
    "/r/{code}": "reached by its code",
    "/sets/{set_id}": "reached by its code",
    "/sets/{set_id}/edit": "its maker's",
    "/{game_name:game}/tools": "a part of the play page",
    "/host": "reached by the host's link",
    "/table": "linked beside a time",
    "/players/{name:path}": "linked from a name",
}
BUTTONS = [f"[data-do={name}]" for name in ("settings", "controls", "size", "unfinished", "demo")]
BUTTONS += ["[data-do=player]", "[data-do=recover]", "#make-code", "#rename button", "#search"]
BUTTONS += ["#export-json", "#export-csv", "#import-pick", "#forget", "a[hreflang=ja]"]

DOCUMENTED = ["/", "/daily", "/hall", "/me", "/open", "/r", "/sets", "/about", "/fair-play"]
DOCUMENTED += ["/table?puzzle=yakazu/1", "/r/CDFHJK?projector", "/?lang=fr"]
DOCUMENTED += ["/kurodoko/9x6?seed=12345", "/kurodoko/9x6?seed=abc%2E", "/yakazu/3x2:0a2c"]
DOCUMENTED += [
    f"/{game}{path}"
    for game in GAMES
    for path in (
        *("", "/", "/1", "/160", "/2024-01-01", "/7x7-hard", "/charts.json", "/rules", "/print"),
        *("/techniques", "/learn", "/learn/rules", "/editor", "/run", "/sprint", "/rated"),
    )
]


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("reach") / "library.sqlite3") as site:
        yield site.browser()


def presses_for(control):
    """One, and one more for each menu, fold or shelf to open first. None if a phone lacks it."""
    holders = [control, *control.parents]
    folded = [it for it in holders if it.name in ("dialog", "details") or it.has_attr("hidden")]
    is_shown_later = any(it.has_attr("hidden") and it.get("class") != ["shelf"] for it in folded)
    if is_shown_later or control.find_parent(class_=["places", "games", "who"]):
        return None
    return None if control.find_parent("template") else 1 + len(folded)


@pytest.fixture(scope="module")
def reach(visitor):
    """The fewest presses to each path, and to each of the buttons."""

    @cache
    def page(path):
        return BeautifulSoup(visitor.get(path).text, "html.parser")

    fewest = {"/": 0}
    for spent in range(MOST_PRESSES):
        for path in [it for it, presses in fewest.items() if presses == spent and it[0] == "/"]:
            if path.rpartition("/")[2].isdigit() or "/learn/" in path:
                continue  # A board's tools are about that board.
            found = [(link["href"], link) for link in page(path).select("a[href^='/']")]
            found += [(name, button) for name in BUTTONS for button in page(path).select(name)]
            for name, control in found:
                if (more := presses_for(control)) and spent + more <= MOST_PRESSES:
                    fewest[name] = min(fewest.get(name, MOST_PRESSES), spent + more)
    return fewest


@pytest.mark.slow
def test_every_page_of_every_game_is_within_three_presses(reach):
    routes = [it for router in pages.ROUTERS for it in router.routes if "GET" in it.methods]
    paths = {route.path for route in routes if not route.path.endswith(".json")}
    assert NOT_LINKED.keys() <= paths
    wanted = set()
    for path in paths - NOT_LINKED.keys():
        for game in GAMES.values():
            own = path.replace("{game_name:game}", game.name)
            lessons = ["rules", *(technique.name for technique in game.techniques)]
            wanted |= {
                own.format(name=name, rest=chart.number)
                for name in lessons
                for chart in charts_of(game)
            }
    assert {"/kurodoko/160", "/yakazu/learn/chain", "/kurodoko/editor", "/me"} < wanted
    assert sorted(wanted - reach.keys()) == []


def test_every_tool_is_within_three_presses(reach):
    assert [name for name in BUTTONS if name not in reach] == []


def test_a_menu_a_fold_and_another_shelf_each_cost_a_press(reach):
    counted = ["/yakazu", "[data-do=settings]", "/yakazu/20", "/yakazu/21", "#forget"]
    assert [reach[name] for name in counted] == [1, 2, 2, 3, 3]


def test_every_documented_link_gives_its_page(visitor):
    assert [path for path in DOCUMENTED if visitor.get(path).status_code != 200] == []
