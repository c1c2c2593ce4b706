import asyncio
import gc
import io
import json
import logging

import pytest
from sqlalchemy import text

from tests.web.racing import Race
from tests.web.site import open_site
from yakazu_web.web import logs
from yakazu_web.web.logs import JsonLine, RequestSummary, TextLine

NAME = "Wilhelmina"


@pytest.fixture(params=[TextLine, JsonLine])
def log(request, caplog):
    """Returns all that has been written, by any library and at any level but SQLAlchemy's own."""
    caplog.set_level(logging.DEBUG)
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(request.param())
    handler.addFilter(lambda record: not record.name.startswith("httpx"))
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


@pytest.mark.parametrize(
    ("path", "logged"),
    [
        ("/a%0Ab%1B[2J?secret=1", "- 404"),
        ("/yakazu/17", "/yakazu/17 200"),
        ("/kurodoko/run", "/kurodoko/run 200"),
        ("/r/K7M2QX", "/r/{code} 200"),
        ("/r/234567", "/r/{code} 200"),
        ("/api/rooms/K7M2QX", "/api/rooms/{code} 404"),
    ],
)
def test_a_request_is_one_line_that_names_its_route(site, caplog, path, logged):
    caplog.set_level(logging.INFO, "yakazu")
    site.browser().get(path)
    [record] = [record for record in caplog.records if record.name == "yakazu.requests"]
    _, *words, _, unit = TextLine().format(record).split(" ")
    assert " ".join([*words, unit]) == f"INFO 192.0.2.1 GET {logged} ms"
    assert json.loads(JsonLine().format(record))["path"] == logged.split()[0]


def test_no_path_brings_a_code_or_a_name_into_the_log_or_the_metrics(tmp_path, log):
    with open_site(tmp_path / "records", metrics=True) as site:
        race = Race(site, NAME)
        ada, made = race.host, race.host.call("sets", title=NAME, puzzles=["yakazu/1"])
        secrets = [race.code, made["code"], made["id"], NAME]
        places = [
            *("/r/{}", "/r/{}/", "/r/{}.", "/r?code={}", "/R/{}", "/{}", "/yakazu/{}"),
            *("/sets/{}", "/sets/{}/edit", "/sets/{}/edti", "/yakazu/learn/{}", "/static/{}"),
            *("/api/rooms/{}", "/api/room/{}", "/api/sets/{}/x", "/api/{}", "/api/atlas/{}"),
        ]
        for secret in secrets:
            ada.request(secret, "/r")
            for path in (place.format(secret) for place in places):
                ada.get(path)
                ada.post(path, json={}, headers={"Origin": "http://elsewhere.test"})
        written = (log() + ada.get("/metrics").text).lower()
    assert "/sets/{set_id}/edit" in log()
    assert [secret for secret in secrets if secret.lower() in written] == []


def test_a_traceback_gives_types_and_places_and_no_value(site, log, monkeypatch):
    def fail(_typed):
        try:
            with site.store.reading() as db:
                db.execute(text(f"SELECT {NAME} FROM rooms WHERE code = :it"), {"it": race.code})
        except Exception as error:
            raise ExceptionGroup(race.code, [KeyError(race.code)]) from error

    race = Race(site)
    monkeypatch.setattr("yakazu_web.web.api.rooms.read_code", fail)
    assert race.host.get(f"/api/{race.path}").status_code == 500
    for wanted in ("A request failed.", "in fail", "KeyError", "sqlalchemy.exc."):
        assert wanted in log()
    assert race.code not in log()
    assert NAME.lower() not in log().lower()


def test_asyncio_quotes_neither_a_callbacks_arguments_nor_a_tasks_exception(log):
    async def fail():
        raise KeyError(NAME)

    async def neglect():
        asyncio.get_running_loop().call_soon(int, NAME)
        await asyncio.wait([asyncio.create_task(fail())])

    asyncio.run(neglect())
    gc.collect()
    assert "Exception in callback int" in log()
    assert "Task exception was never retrieved" in log()
    assert NAME not in log()


def test_the_log_can_be_off(tmp_path, caplog):
    caplog.set_level(logging.INFO, "yakazu")
    with open_site(tmp_path / "records", log="off") as site:
        site.browser().get("/healthz")
    assert "healthz" not in caplog.text


@pytest.mark.parametrize("line", [TextLine, JsonLine])
def test_a_flood_of_errors_is_counted_and_hides_no_other_line(line, caplog, monkeypatch, clock):
    def fail(error):
        try:
            raise error
        except Exception:
            logging.getLogger("yakazu").exception("A request failed.")

    caplog.set_level(logging.INFO, "yakazu")
    monkeypatch.setattr(logs, "monotonic", lambda: clock.now / 1000)
    handler = logs.SparingHandler(io.StringIO())
    handler.setFormatter(line())
    monkeypatch.setattr(logging.root, "handlers", [handler])
    for number in range(500):
        fail(KeyError(number))
        for status in (200, 503):
            logs.log_request(RequestSummary("192.0.2.1", "GET", f"/gave-{status}", "", status, 0))
    fail(ValueError())
    for number in range(500):
        logging.getLogger("uvicorn.error").warning("Varied %d", number)
    parts = "KeyError", "ValueError", "/gave-200", "/gave-503", "Varied"
    assert [handler.stream.getvalue().count(it) for it in parts] == [1, 1, 500, 60, 27]

    clock.advance(60_000)
    fail(KeyError())
    assert f"left out: {499 + 440 + 473}." in handler.stream.getvalue()
    assert handler.stream.getvalue().count("KeyError") == 2
