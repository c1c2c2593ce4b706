import pytest

from yakazu_web.atlas.charts import (
    chart_numbered,
    chart_of,
    charts_of,
    index_path,
    read_charts,
    title_of,
)
from yakazu_web.engine.errors import PuzzleError
from yakazu_web.engine.games import GAMES
from yakazu_web.engine.puzzle import Puzzle
from yakazu_web.engine.yakazu import YAKAZU
from yakazu_web.language.catalogue import text_of
from yakazu_web.language.current import languages, use_language


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_chart_is_found_by_its_number_and_by_its_board(game):
    chart = chart_numbered(game, 17)
    assert chart.reference == f"{game.name}/17"
    assert chart_of(Puzzle(game, game.read_board(game.board_id(chart.puzzle.board)))) == chart
    assert chart_of(Puzzle(game, game.read_board("2x2:d"))) is None


@pytest.mark.parametrize("number", [-1, 0, 161])
def test_a_number_beyond_the_atlas_is_refused(number):
    with pytest.raises(PuzzleError, match="go from 1 to 160"):
        chart_numbered(YAKAZU, number)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "Expecting"),
        ("[]", "not an index"),
        ('{"version": 3, "charts": []}', "version is not 1 or 2"),
        ('{"version": 1, "charts": [{"number": 1}]}', "lacks 'id'"),
        ('{"version": 1, "charts": [{"number": 1, "id": 5}]}', "id is 5"),
        ('{"version": 1, "charts": [{"number": 1, "id": "2:c"}]}', "too short"),
    ],
)
def test_a_spoilt_index_is_refused_with_its_cause(tmp_path, text, cause):
    path = index_path(YAKAZU, tmp_path)
    path.parent.mkdir()
    path.write_text(text)
    with pytest.raises(PuzzleError, match=cause):
        read_charts(YAKAZU, tmp_path)


def test_an_index_of_version_1_still_opens(tmp_path):
    path = index_path(YAKAZU, tmp_path)
    path.parent.mkdir()
    row = '{"number":1,"title":"The First Lamp","grade":"easy","id":"4x4:0a101a4c3101a0"}'
    path.write_text(f'{{"version":1,"charts":[{row}]}}')
    [chart] = read_charts(YAKAZU, tmp_path)
    assert (chart, text_of(title_of(chart))) == (chart_numbered(YAKAZU, 1), "The First Lamp")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_chart_has_its_own_short_title_in_each_language(game):
    english = [text_of(title_of(chart)) for chart in charts_of(game)]
    for language in languages():
        with use_language(language):
            titles = [text_of(title_of(chart)) for chart in charts_of(game)]
        assert len({title.casefold() for title in titles}) == 160, language
        assert [title for title in titles if not 0 < len(title) <= 26] == []
        if language != "en":
            assert set(titles) & set(english) <= {"Silhouette", "Penumbra"}, language
