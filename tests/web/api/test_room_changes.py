"""A stream of changes, put together by the page's own code, always equals the whole document."""

import json
import random
import subprocess

import pytest

from tests.js.test_node import NODE
from tests.web.racing import Race
from yakazu_web.records.rooms import commands
from yakazu_web.records.rooms.changes import ChangeReader
from yakazu_web.records.rooms.queries import Views
from yakazu_web.records.rooms.room import AWAY_MS, OFFLINE_MS
from yakazu_web.records.storage.tokens import digest
from yakazu_web.resources import folder
from yakazu_web.web.callers import COOKIE

APPLY = """
const { changed } = await import(process.argv[1]);
const pairs = JSON.parse((await process.stdin.toArray()).join(""));
console.log(JSON.stringify(pairs.map(([room, change]) => changed(room, change))));
"""


def applied(pairs):
    module = (folder("static") / "js" / "room" / "changes.js").as_uri()
    command = [NODE, "--input-type=module", "--eval", APPLY, module]
    ran = subprocess.run(command, input=json.dumps(pairs), capture_output=True, text=True)
    assert not ran.returncode, ran.stderr
    return json.loads(ran.stdout)


def reader_of(race):
    store, code = race.site.store, race.code
    return ChangeReader(lambda keys: Views(commands.visit(store, code, keys), code))


def act_at_random(race, draw, number):
    """Many of these are refused, which changes nothing."""
    racer, seat = draw.choice(race.racers), draw.randrange(2, 8)
    some_moves = race.solution[: draw.choice((1, 2, 3, 5, len(race.solution)))]
    browser, action, body = draw.choice(
        [
            *[(racer, "moves", {"round": race.round, "moves": some_moves})] * 6,
            (racer, "join", {"name": f"Name {number}"}),
            (racer, "leave", {}),
            (race.host, "lock", {"locked": draw.random() < 0.3}),
            (race.host, "remove", {"player": seat}),
            (race.host, "restore", {"player": seat}),
            (race.host, "rename", {"player": seat, "name": f"Given {number}"}),
        ]
    )
    browser.post(f"/api/{race.path}/{action}", json=body)
    race.site.clock.advance(draw.choice((*[500] * 8, OFFLINE_MS, AWAY_MS)))


@pytest.mark.slow
def test_changes_add_up_to_the_document_for_every_reader(site):
    race, draw = Race(site, "Ada", "Bo", "Cy", "Di"), random.Random(1)
    stranger = site.browser()
    stranger.read("me")
    keys = [digest(it.cookies[COOKIE]) for it in (race.host, stranger, *race.racers)]
    read, held, pairs, wanted = reader_of(race), {}, [], []
    for number in range(120):
        if number % 30 == 0:
            race.call(race.host, "end")
            race.call(race.host, "lock", locked=False)
            race.racers.append(race.join(f"New {number}"))
            race.begin()
        act_at_random(race, draw, number)
        document = read([])
        for key in keys:
            whole = json.loads(document.json_for(key))
            if change := document.change_for(key):
                pairs.append((held[key], json.loads(change)))
                wanted.append(whole)
            held[key] = whole
    assert applied(pairs) == wanted
    assert {name for _, change in pairs for name in change} >= {"players", "moved", "gone", "round"}
    assert len(pairs) > 0.8 * 120 * len(keys)


def test_a_move_is_sent_in_a_few_bytes(site):
    race = Race(site, "Ada", "Bo")
    race.begin()
    read, key = reader_of(race), digest(race.racers[1].cookies[COOKIE])
    assert read([]).change_for(key) is None
    progress = race.send(race.racers[0], race.solution[:2])["progress"]
    assert json.loads(read([]).change_for(key)) == {"moved": [2, 2, round(1000 * progress)]}


def test_a_watcher_can_ask_for_only_some_logs(site):
    race = Race(site, "Ada", "Bo", "Cy")
    race.begin()
    watched = race.host.read(f"{race.path}/moves", player=[2, 4, 9])["players"]
    assert [it["id"] for it in watched] == [2, 4]
    assert race.racers[0].read(f"{race.path}/moves", player=[3])["players"] == []
