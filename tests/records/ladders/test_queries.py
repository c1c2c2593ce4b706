"""A player's own rated boards, as their page and their public page read them."""

import pytest
from sqlalchemy import event

from tests.records.ladders.climbing import Climbing
from yakazu_web.records.ladders import queries, stock


@pytest.fixture
def played(site, monkeypatch):
    """Player 1 has an unlisted solve, a listed one, and a board that nobody has settled."""
    monkeypatch.setattr(stock, "neediest", lambda store, game: None)
    rated, ada = Climbing(site), site.browser()
    rated.play(ada, 20_000)
    [listed] = rated.play(ada, 30_000, name="Ada")
    site.clock.advance(rated.start(ada)["rated"]["limit_ms"])
    return ada, listed


def test_others_see_only_what_is_listed(site, played):
    ada, listed = played
    with site.store.reading() as db:
        own, public = (
            queries.ratings_over_time(db, 1, "yakazu", site.clock.now, only_listed=it)
            for it in (False, True)
        )
        bests = [read(db, 1, "yakazu") for read in (queries.own_bests, queries.listed_bests)]
    assert [(it["easy"]["solves"], it["easy"]["best_ms"]) for it in bests] == [
        (2, 20_000),
        (1, 30_000),
    ]
    assert [round(it.rating.value) for it in public] == [listed["outcome"]["after"]["rating"]]
    assert len(own) == 3
    assert round(own[-1].rating.value) == ada.read("ladders/yakazu")["rating"]["rating"]


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_no_query_about_one_player_reads_everyones_boards(site, played):
    def explain(_db, cursor, sql, values, *_):
        steps.extend(it[3] for it in cursor.connection.execute(f"EXPLAIN QUERY PLAN {sql}", values))

    steps = []
    with site.store.reading() as db:
        event.listen(db, "before_cursor_execute", explain)
        queries.own_bests(db, 1, "yakazu")
        queries.listed_bests(db, 1, "yakazu")
        queries.outcome(db, played[1]["id"])
    of_rated = [it for it in steps if " rated" in it]
    assert of_rated
    assert [it for it in of_rated if "(player_id=" not in it and "(attempt_id=" not in it] == []
