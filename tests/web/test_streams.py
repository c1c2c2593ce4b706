"""Live events from real servers: between processes, through outages, and at shutdown."""

import asyncio
from contextlib import ExitStack

import pytest
from sqlalchemy import text

from tests.databases import KINDS
from tests.records.playing import winning_moves
from tests.relay import Relay
from tests.server import running_server, wait_for
from tests.web.racing import DEAL, following
from tests.web.site import Browser, open_site
from yakazu_web.engine.messages import Message
from yakazu_web.records.errors import MissingError, UnavailableError
from yakazu_web.records.replies import Document
from yakazu_web.records.storage import changes
from yakazu_web.records.storage.location import Location
from yakazu_web.web import limits
from yakazu_web.web.settings import Settings
from yakazu_web.web.streams import Streams, most_streams

END_THE_LISTENER = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND query LIKE 'LISTEN%'
"""


@pytest.mark.slow
def test_a_race_on_one_server_is_followed_on_another_which_then_stops_at_once(database, pool):
    with (
        open_site(database, pool=pool) as site,
        running_server(database) as server,
        Browser(server.url, timeout=25) as bo,
    ):
        ada = site.browser()
        path = f"rooms/{ada.call('rooms', deal=DEAL, name='Ada')['code']}"
        bo.call(f"{path}/join", name="Bo")
        with following(bo, path) as until:
            assert until() == bo.read(path)
            ada.call(f"{path}/start", limit_ms=60_000)
            assert until(round=1)["puzzle"] is None
            puzzle = until(state="playing")["puzzle"]
            ada.call(f"{path}/moves", round=1, moves=winning_moves(puzzle)[:1])
            assert until()["players"][0]["move_count"] == 1
            assert server.stop() == 0
            assert until(state="finished") is None
        assert "ERROR" not in server.log


def test_each_follower_of_a_set_gets_their_own_language_until_its_code_shuts_them_out(
    database, pool
):
    with (
        open_site(database, pool=pool) as site,
        running_server(database) as server,
        Browser(server.url, timeout=25) as english,
        Browser(server.url, timeout=25, headers={"Accept-Language": "ja"}) as japanese,
    ):
        maker = site.browser()
        path = f"sets/{maker.call('sets', title='Club', puzzles=['yakazu/2024-01-01'])['id']}"
        english.call(f"{path}/join", name="Ada")
        captions = [it.read(path)["puzzles"][0]["puzzle"]["caption"] for it in (english, japanese)]
        assert captions[0] != captions[1]
        with following(english, path) as member, following(japanese, path) as stranger:
            sent = [it()["puzzles"][0]["puzzle"]["caption"] for it in (member, stranger)]
            assert sent == captions
            code = maker.call(f"{path}/code")["code"]
            assert member(code=code)
            assert stranger(code=code) is None
        assert "ERROR" not in server.log


def test_changes_are_read_once_for_all_followers_and_outages_are_outlived(store, monkeypatch):
    monkeypatch.setattr("yakazu_web.web.streams._RETRY_S", 0.1)
    streams, reads, answers = Streams(store.location, most_streams(Settings())), [], [b"1"]

    def read(keys):
        reads.append(keys)
        if isinstance(answer := answers[0], Exception):
            answers.pop(0)
            raise answer
        return Document(lambda key: key.encode() + answer, fresh_for_s=3600)

    def change(*coming):
        answers[:] = coming
        with store.writing() as db:
            for _ in range(50):
                changes.announce(db, ["other", "topic"])

    async def until(events, wanted):
        async for event in events:
            if wanted in event:
                return True
        return False

    async def follow():
        ada, bo = (streams.events("topic", key, read) for key in ("ada", "bo"))
        assert all(await asyncio.gather(until(ada, b"ada1"), until(bo, b"bo1")))
        reads.clear()
        change(b"2")
        assert await until(ada, b"ada2")
        assert await until(bo, b"bo2")
        assert reads in ([{"ada", "bo"}], [{"ada", "bo"}] * 2)

        if not store.location.file:
            with store.reading() as db:
                db.execute(text(END_THE_LISTENER))
        change(UnavailableError(Message("server-busy")), b"3")
        assert await until(ada, b"ada3")
        change(MissingError("gone", Message("request-not-found")), b"")
        assert not await until(bo, b"never")
        await ada.aclose()

    asyncio.run(asyncio.wait_for(follow(), 25))


@pytest.mark.skipif("postgres" not in KINDS, reason="needs PostgreSQL")
@pytest.mark.parametrize("database_kind", ["postgres"])
def test_a_listener_that_is_dropped_without_a_word_is_reported_and_replaced(
    store, monkeypatch, caplog
):
    monkeypatch.setattr("yakazu_web.web.streams._RETRY_S", 0.1)
    monkeypatch.setattr(changes, "_ANSWER_WITHIN_S", 0.5)
    answers = [b"first"]

    async def follow(relay):
        streams = Streams(Location(url.set(port=relay.port)), most_streams(Settings()))
        events = streams.events("topic", "ada", lambda _: Document(lambda _: answers[-1], 3600))
        seen = 0
        async for event in events:
            if b"second" in event:
                await events.aclose()
                return
            # It is read for its follower, and again once the listener is in place.
            if b"first" in event and (seen := seen + 1) == 2:
                relay.fall_silent()
                answers.append(b"second")
                with store.writing() as db:
                    changes.announce(db, ["topic"])

    url = store.location.url
    with Relay(url.host, url.port) as relay:
        asyncio.run(asyncio.wait_for(follow(relay), 25))
    assert "Cannot use postgresql" in caplog.text


def test_one_browser_has_only_a_few_streams_and_its_class_the_rest(tmp_path):
    with (
        running_server(tmp_path / "records") as server,
        Browser(server.url) as ada,
        Browser(server.url) as bo,
    ):
        path = f"rooms/{ada.call('rooms', deal=DEAL)['code']}"

        def one_more():
            with ada.stream("GET", f"/api/{path}/events") as reply:
                return reply.status_code

        with ExitStack() as tabs:
            for _ in range(limits.PLAYER_STREAMS):
                tabs.enter_context(following(ada, path))
            assert one_more() == 503
            assert ada.read(path)["you"]["is_host"]
            with following(bo, path) as until:
                assert until()
        wait_for(lambda: one_more() == 200)
        assert "ERROR" not in server.log
