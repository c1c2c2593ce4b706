"""What the pages hold before any script runs."""

import re

import pytest

from tests.web.site import open_site
from yakazu_web.atlas.charts import charts_of
from yakazu_web.engine.games import GAMES


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("pages") / "library.sqlite3") as site:
        yield site.browser()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_page_gives_away_a_charts_numbers(visitor, game):
    cells = charts_of(game)[16].puzzle.reference.partition(":")[2]
    for path in (f"/{game.name}", f"/{game.name}/17", f"/table?puzzle={game.name}/17"):
        assert cells not in visitor.get(path).text


def test_a_link_unfurls_with_a_title_and_a_picture(visitor):
    page = visitor.get("/yakazu/17").text
    assert 'og:title" content="A Pot of Ink"' in page
    picture = visitor.get(re.search(r'og:image" content="([^"]+)"', page)[1])
    assert picture.headers["content-type"] == "image/png"


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/yakazu/161", 404, "from 1 to 160"),
        ("/yakazu/0", 404, "from 1 to 160"),
        ("/sudoku/1", 404, "nothing at this address"),
        ("/yakazu/soon", 404, "soon"),
        ("/kurodoko/3x3:a3", 422, "7 cells too short"),
        ("/kurodoko/9x6?seed=", 422, "seed is empty"),
        ("/kurodoko/9x6?seed=%00", 422, "cannot hold"),
        ("/kurodoko/31x31", 422, "30"),
        ("/kurodoko/65x65:a", 422, "64"),
        ("/yakazu/4x4-expert?seed=1", 422, "medium"),
        ("/yakazu/2024-02-30", 422, "date"),
        ("/yakazu/<script>", 404, "&lt;script&gt;"),
    ],
)
def test_a_wrong_link_gets_a_page_that_names_the_cause(visitor, path, status, cause):
    reply = visitor.get(path)
    assert reply.status_code == status
    assert cause in re.search(r'class="lead">(.*)</p>', reply.text)[1]


def test_every_link_between_pages_resolves(visitor):
    reached = ["/"]
    for path in reached:
        reply = visitor.get(path)
        assert reply.status_code == visitor.head(path).status_code == 200, path
        assert "<script>" not in reply.text
        links = re.findall(r'<a [^>]*href="(/(?!static)[^"]*)"', reply.text)
        reached += {link for link in links if not re.search(r"/\d\d+$", link)} - {*reached}
    assert {"/about", "/kurodoko/techniques", "/yakazu/editor", "/fair-play"} < {*reached}


def test_a_seed_stays_text(visitor):
    assert (
        "<b>"
        not in visitor.get("/kurodoko/9x6", params={"seed": '"><b>'}).text.split("<main")[1][:200]
    )


@pytest.mark.parametrize("path", ["/about", "/yakazu", "/kurodoko/1", "/yakazu/editor"])
def test_every_dialog_has_content_under_its_heading(visitor, path):
    bodies = re.findall(r"<dialog .*?</div>(.*?)</dialog>", visitor.get(path).text, re.S)
    assert len(bodies) >= 3
    assert all("</" in body for body in bodies)


@pytest.mark.parametrize("path", ["/", "/kurodoko"])
def test_a_page_tells_a_link_preview_its_kind_and_address(visitor, path):
    page = visitor.get(path).text
    assert 'og:type" content="website"' in page
    assert f'og:url" content="http://library.test{path}"' in page


@pytest.mark.parametrize("path", ["/about", "/yakazu", "/yakazu/1", "/yakazu/editor"])
def test_only_a_page_with_a_header_loads_its_styles(visitor, path):
    page = visitor.get(path).text
    [sheet] = re.findall(r'rel="stylesheet" href="(.+?)"', page)
    assert (".site-header{" in visitor.get(sheet).text) == ('class="site-header"' in page)


def test_a_pattern_is_given_only_to_a_player_who_has_finished_that_chart(tmp_path):
    with open_site(tmp_path / "library.sqlite3") as site:
        player, stranger = site.browser(), site.browser()
        player.finish(player.start("kurodoko/2"))
        player.start("kurodoko/3")
        stranger.start("kurodoko/2")
        [solution] = charts_of(GAMES["kurodoko"])[1].puzzle.solve()
        shaded = [cell for cell, value in enumerate(solution) if value == 1]
        assert player.get("/kurodoko/patterns.json").json() == {"2": shaded}
        assert stranger.get("/kurodoko/patterns.json").json() == {}
