"""Export, Forget me and import, for a player who has a row in every table that can be theirs."""

import json

import pytest
from pydantic import TypeAdapter
from sqlalchemy import insert

from tests.records.ladders.climbing import Climbing
from tests.records.playing import BOARD, OTHER_BOARD, SEED, contents
from tests.web.api.test_runs import play
from tests.web.importing import import_file
from tests.web.racing import Race
from tests.web.setters import hand_made, sign
from tests.web.teaching import Club
from yakazu_web.records import players
from yakazu_web.records.accounts.export import Export
from yakazu_web.records.accounts.holdings import HOLDINGS
from yakazu_web.records.days import DAY_MS
from yakazu_web.records.ladders import stock
from yakazu_web.records.moderation import commands as host
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.storage import schema

NOT_EXPORTED = dict.fromkeys(("browsers", "seat_keys"), "A key is the secret that leads to them.")
COME_BACK = {"attempts", "solves", "runs", "run_boards", "seen_boards", "browsers"}
DO_NOT_COME_BACK = {
    **dict.fromkeys(("honours", "falls"), "They count places in tables."),
    **dict.fromkeys(("sets", "set_puzzles", "members"), "A set admits its own members."),
    **dict.fromkeys(("seats", "rounds"), "A room admits its own racers."),
    **dict.fromkeys(("rated", "ladder_bests", "race_results"), "A file can be forged."),
    **dict.fromkeys(("seat_keys", "assignments", "race_points"), "They are a club's to give."),
    "lesson_steps": "The browser's part of the file holds them, and a club's page sends them.",
    "signatures": "The browser makes drafts of them, since publishing is for the player to do.",
    **dict.fromkeys(("reports", "signature_reports"), "A file must not speak to the host."),
    "host_subjects": "Nor for the host.",
    "waiting_players": "It belongs to a browser.",
}
RENAMED = "Zu renamed"
WORDS = ["Zuleika", "Zu of 7B", "Zu who left", "Ms Zu", "Zu racing", "Zu waiting", "Zu saw it"]
WORDS += ["Zu made it", "Zu dislikes it"]


def tables_leading_to_players():
    found = {schema.players}
    for table in schema.metadata.sorted_tables:
        if any(key.column.table in found for key in table.foreign_keys):
            found.add(table)
    return {table.name for table in found - {schema.players}}


def counts(site):
    stored = contents(site.store)
    return {name: len(stored.get(name, [])) for name in tables_leading_to_players()}


@pytest.fixture
def filled(site, monkeypatch):
    """The player, and how many rows each table would have without them."""
    monkeypatch.setattr(stock, "neediest", lambda store, game: None)
    name, member, leaver, maker, racer, waiter, note, title, complaint = WORDS
    his, hers = hand_made(2)
    bo, _ = site.solve(9000, "Bo", OTHER_BOARD)
    stays, leaves = (bo.call("sets", title="7B", puzzles=[BOARD])["id"] for _ in range(2))
    race = Race(site, "Cy")
    race.begin()
    race.call(race.host, "end")
    race.begin()
    race.call(race.host, "end")
    rival = site.browser()
    rivals_attempt = rival.start("yakazu/1")
    site.clock.advance(5000)
    rival.finish(rivals_attempt)
    club = Club(site, "Ed", teacher=bo)
    club_race = club.give_race()
    signed = sign(bo, his)
    without = counts(site)

    [card] = club.call("members", members=["Zu of the club"])["members"]
    zu = site.browser()
    zu.call(f"{club.path}/join", key=card["key"])
    zu.call("me/lessons", found={"yakazu/rules": 1})
    club_race.begin()
    club_race.finish(zu)
    site.solve(9000, name, "yakazu/1", zu)
    host.rename(site.store, name, RENAMED)
    host.rename(site.store, RENAMED, name)
    rival.claim(rivals_attempt, "Di")
    without["honours"] += 1
    zu.call(f"sets/{stays}/join", name=member)
    zu.call(f"sets/{leaves}/join", name=leaver)
    zu.start(BOARD)
    zu.call(f"sets/{leaves}/leave")
    zu.call("sets", title="Hers", name=maker, puzzles=[SEED], deadline=site.clock.now + DAY_MS)
    zu.call("solves/1/report", note=note)
    zu.call("puzzles/report", puzzle=signed, note=complaint)
    sign(zu, hers, title)
    site.solve(7000, None, SEED, zu)
    zu.finish(zu.start("yakazu/2", assisted=True))
    play(site, 2, browser=zu)
    Climbing(site).play(zu, 30_000, name=name)
    race.call(zu, "join", name=racer)
    for _ in range(2):
        race.begin()
        race.finish(zu)
        race.call(race.host, "end")
    without["rounds"] += 2
    with site.store.writing() as db:
        wait = {"key": "another browser", "name": waiter, "since": site.clock.now}
        db.execute(
            insert(schema.waiting_players), wait | {"player_id": players.find_by_name(db, name)}
        )
    # An assignment leads to a player only through its set, and a club's set has no maker.
    assert [it for it, count in counts(site).items() if count <= without[it]] == ["assignments"]
    return zu, without


def test_every_table_that_leads_to_players_is_declared():
    declared = [table.name for holding in HOLDINGS for table in holding.tables]
    assert sorted(declared) == sorted(tables_leading_to_players())
    unexported = {table.name for it in HOLDINGS if not it.lists for table in it.tables}
    assert unexported == NOT_EXPORTED.keys()
    assert sorted([*COME_BACK, *DO_NOT_COME_BACK]) == sorted(declared)


@pytest.mark.slow
def test_the_export_holds_all_of_the_player_and_nobody_else(filled):
    zu, _ = filled
    export = zu.read("me/export.json")
    TypeAdapter(Export).validate_python(export, extra="forbid")
    assert [name for it in HOLDINGS for name in it.lists if not export[name]] == []
    text = json.dumps(export)
    assert [word for word in (*WORDS, RENAMED) if word not in text] == []
    assert [name for name in ("Bo", "Cy", "Di", "Ed") if f'"{name}"' in text] == []
    assert {it["name"]: it["status"] for it in export["memberships"]}["Zu who left"] == "left"
    [made], [_, seat] = export["sets_made"], export["seats"]
    assert (made["title"], made["puzzles"], bool(made["deadline"])) == ("Hers", [SEED], True)
    assert [it["time_ms"] for it in (seat["rounds"][-1], seat)] == [3000, 3000]
    assert seat["moves"]
    assert (export["clubs"][0]["name"], export["club_races"][0]["points"]) == ("Zu of the club", 10)


def test_forgetting_leaves_no_row_and_no_word(site, filled):
    zu, without = filled
    zu.call("me/forget", confirm=True)
    assert counts(site) == without
    stored = [str(contents(site.store)).encode()]
    if file := site.store.location.file:
        stored += [each.read_bytes() for each in file.parent.iterdir()]
    words = (*WORDS, RENAMED, "Zu of the club")
    assert [word for word in words for it in stored if word.lower().encode() in it.lower()] == []
    assert audit(site.store).faults == []


def test_an_import_brings_back_the_history_with_its_dates_and_only_once(site, filled):
    def history(export):
        attempts = {
            it["board"]: (
                it["board"] if it["puzzle"]["kind"] == "signed" else it["puzzle"]["reference"],
                *map(it.get, ("started_at", "assisted", "moves")),
                *map((it["result"] or {}).get, ("finished_at", "time_ms", "medal")),
            )
            for it in export["attempts"]
        }
        return attempts, [{**run, "id": None} for run in export["runs"]]

    zu, without = filled
    export = zu.read("me/export.json")
    zu.call("me/forget", confirm=True)
    tallies = contents(site.store)["tallies"]
    site.clock.advance(DAY_MS)
    assert import_file(zu, export) == {"attempts": 6, "runs": 1}
    assert history(zu.read("me/export.json")) == history(export)
    assert {table for table, count in counts(site).items() if count != without[table]} == COME_BACK

    once = contents(site.store)
    assert import_file(zu, export) == {"attempts": 0, "runs": 0}
    assert contents(site.store) == once
    assert (once["tallies"], audit(site.store).faults) == (tallies, [])
