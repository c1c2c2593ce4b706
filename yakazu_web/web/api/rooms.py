"""Rooms: live races. Every change but a move is answered with the room's document."""

from collections.abc import Collection
from functools import partial
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictInt, ValidationInfo, field_validator
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from yakazu_web.atlas.references import Deal, read_fresh_deal
from yakazu_web.records.clubs.giving import give_race
from yakazu_web.records.errors import MissingError
from yakazu_web.records.groups import misspelling_in, read_code, usual_limit_ms
from yakazu_web.records.replies import json_pieces, with_field
from yakazu_web.records.rooms import commands, export, moves, rows, rules
from yakazu_web.records.rooms.changes import ChangeReader
from yakazu_web.records.rooms.queries import (
    RoomDocument,
    RoundStanding,
    Snapshot,
    Views,
    standing_of,
)
from yakazu_web.records.storage.move_log import as_json
from yakazu_web.records.storage.store import Store
from yakazu_web.web.api import schemas
from yakazu_web.web.api.clubs import admit_code
from yakazu_web.web.api.schemas import LockRequest, Named, download, giving
from yakazu_web.web.callers import caller_of, player_key
from yakazu_web.web.context import PlayerDep, ResolverDep, StoreDep, batches_of, state_of
from yakazu_web.web.costs import heavy, stores_nothing, timed
from yakazu_web.web.limits import MAX_RACE_MOVES
from yakazu_web.web.solving.races import deal_for_race

router = schemas.api_router("rooms")
_change = partial(router.post, response_model=RoomDocument)

_BETWEEN_SAVES_S = 0.04
_BETWEEN_VISITS_S = 0.04
_BETWEEN_LOOKS_S = 0.2
_LONG_LOG = 2000
"""Each move replays its whole log, so longer ones are batched apart from the rest."""

TypedCode = Annotated[str, Path(max_length=64)]
Waited = Annotated[
    bool, Query(description="False for a finish that was made just now, and waited out no outage.")
]
Changes = Annotated[
    bool, Query(description="Send `change` events, with only what differs, where that will do.")
]
Racers = Annotated[
    list[int] | None, Query(max_length=rules.MAX_PLAYERS, description="Only these ids' logs.")
]
DealText = Annotated[
    str,
    Field(
        max_length=200, description="GAME/SIZE or GAME/SIZE-LEVEL.", examples=["yakazu/5x5-easy"]
    ),
]


async def _code(code: TypedCode, request: Request) -> str:
    if not (read := read_code(code)):
        why = misspelling_in(code)
        raise MissingError("no_such_room", why) if why else rows.missing()
    state_of(request).guesses.admit(request.scope, read)
    await state_of(request).heartbeat.keep_up()
    return read


Code = Annotated[str, Depends(_code)]


async def _found(code: Code, request: Request) -> Views:
    """A class arrives together, so its requests share one reading of the room."""
    async with caller_of(request.scope).aside():
        asker = code, player_key(request.scope)
        return await batches_of(request, commands.find_all, _BETWEEN_VISITS_S).ask(asker)


Found = Annotated[Views, Depends(_found)]


class RoomRequest(BaseModel):
    deal: DealText
    name: schemas.TypedName | None = Field(
        None, description="With one, the host races too, but not in a club."
    )
    club: schemas.ClubCode | None = None


class RoundRequest(BaseModel):
    deal: DealText | None = Field(None, description="Without it, the same as before.")
    limit_ms: StrictInt | None = Field(None, ge=1000, le=rules.LONGEST_LIMIT_MS)


class RacerRequest(BaseModel):
    player: StrictInt = Field(description="An id from the document's `players`.")


class RacerNameRequest(RacerRequest):
    name: schemas.TypedName


class MovesRequest(BaseModel):
    round: StrictInt = Field(ge=0, le=2**31 - 1)
    after: StrictInt = Field(0, ge=0, description="How many entries of the log come before these.")
    moves: schemas.Moves = Field(max_length=MAX_RACE_MOVES)

    @field_validator("moves")
    @classmethod
    def _fits(cls, moves: schemas.Moves, fields: ValidationInfo) -> schemas.Moves:
        if fields.data.get("after", 0) + len(moves) > MAX_RACE_MOVES:
            raise ValueError(f"A log should have at most {MAX_RACE_MOVES} entries")
        return moves


class NewRoom(TypedDict):
    code: str


class RacerLog(TypedDict):
    id: int
    moves: schemas.Moves


class RacerLogs(TypedDict):
    round: int
    players: list[RacerLog]


@router.post("/rooms/{code}/moves")
@timed
async def send_moves(
    code: TypedCode, body: MovesRequest, request: Request, waited: Waited = True
) -> RoundStanding:
    """The log's new moves. The first log that solves the board is the finish, and may be repeated.

    With no moves it says only that the racer is still there.
    """
    code, key = await _code(code, request), player_key(request.scope)
    caller = caller_of(request.scope)
    sent = moves.NewMoves(code, key, body.round, body.moves, caller.arrived, body.after, waited)
    is_long = body.after + len(body.moves) > _LONG_LOG
    async with caller.aside():  # The batch rests, and a whole room may be waiting for it.
        seat = await batches_of(request, moves.receive, _BETWEEN_SAVES_S, apart=is_long).ask(sent)
    return standing_of(seat)


@router.post("/rooms")
async def make_room(
    body: RoomRequest, request: Request, store: StoreDep, key: PlayerDep
) -> NewRoom:
    """The maker is its host."""
    deal = read_fresh_deal(body.deal)
    limit_ms = usual_limit_ms(deal.size)
    if body.club is None:
        code = await run_in_threadpool(
            commands.create, store, key, _kind(deal), limit_ms, body.name
        )
    else:
        club = admit_code(request, body.club)
        code = await run_in_threadpool(give_race, store, key, club, _kind(deal), limit_ms)
    state_of(request).guesses.give(request.scope, code)
    return {"code": code}


@router.get("/rooms/{code}", response_model=RoomDocument)
async def read_room(found: Found, key: PlayerDep) -> Response:
    """It shows no player or puzzle to someone removed, or to a stranger if it is locked."""
    return Response(found.json_for(key), media_type="application/json")


@router.get("/rooms/{code}/events", **giving("text/event-stream"))
async def follow_room(
    code: Code, found: Found, request: Request, key: PlayerDep, changes: Changes = False
) -> Response:
    """Server-sent events. Each one's data is the room's document, and the first comes at once."""
    store, lasting_code = state_of(request).store, found.snapshot.room.code

    def views(keys: Collection[str]) -> Views:
        return Views(commands.visit(store, lasting_code, keys), code)

    read = ChangeReader(views) if changes else lambda keys: views(keys).document()
    topic = rows.topic_of(lasting_code)
    return state_of(request).streams.response(topic, key, read, variant=(code, changes))


@_change("/rooms/{code}/join")
def join_room(code: Code, body: Named, store: StoreDep, key: PlayerDep) -> Response:
    """Under a name that exists only in this room.

    Joining again changes the name, unless the host gave it or the room is locked.
    """
    return _reply(commands.join(store, code, key, body.name), code, key)


@_change("/rooms/{code}/start")
async def start_round(
    code: Code,
    found: Found,
    request: Request,
    resolver: ResolverDep,
    key: PlayerDep,
    body: RoundRequest | None = None,
) -> Response:
    """The host makes a new puzzle, which everyone is shown after a countdown.

    A stand-in may too, with the same settings as before.
    """
    store, body = resolver.store, body or RoundRequest(deal=None, limit_ms=None)
    room, now, player_ids = found.snapshot
    rules.check_start(room, player_ids.get(key), now)
    if body.deal is not None or body.limit_ms is not None:
        rules.require_host(room, player_ids.get(key), now)
    deal = read_fresh_deal(room.deal if body.deal is None else body.deal)
    usual_ms = room.limit_ms if body.deal is None else usual_limit_ms(deal.size)
    puzzle = await deal_for_race(resolver, deal)
    started = await run_in_threadpool(
        commands.start, store, code, key, _kind(deal), puzzle, body.limit_ms or usual_ms
    )
    await state_of(request).heartbeat.keep_up()
    return _reply(started, code, key)


@router.get("/rooms/{code}/moves", response_model=RacerLogs)
async def read_moves(code: Code, request: Request, player: Racers = None) -> Response:
    """Your own log. Everyone's once you or the round have finished, or if you only host."""
    asker = code, player_key(request.scope)
    async with caller_of(request.scope).aside():
        number, logs = await batches_of(request, moves.logs_for, _BETWEEN_LOOKS_S).ask(asker)
    wanted = [seat for seat in logs if player is None or seat in player]
    racers = (with_field({"id": seat}, "moves", as_json(logs[seat])) for seat in wanted)
    pieces = json_pieces({"round": number}, players=racers)
    return StreamingResponse(pieces, media_type="application/json")


@router.get("/rooms/{code}/export.csv", **giving("text/csv"))
@heavy
def export_results(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """For the host: a row for each racer, with each round of this match."""
    return download(export.csv_of(store, code, key), f"room-{code}.csv", "text/csv")


@_change("/rooms/{code}/end")
@stores_nothing
def end_round(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """The host, or a stand-in, ends the round now."""
    return _act(store, code, key, rules.end)


@_change("/rooms/{code}/match")
def begin_match(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """The host deletes the results so far. Everyone stays, with no points."""
    return _act(store, code, key, rules.new_match)


@_change("/rooms/{code}/lock")
def lock_room(code: Code, body: LockRequest, store: StoreDep, key: PlayerDep) -> Response:
    """The host keeps newcomers from joining or looking, or lets them again."""
    return _act(store, code, key, partial(rules.lock, locked=body.locked))


@_change("/rooms/{code}/code")
def change_room_code(code: Code, request: Request, store: StoreDep, key: PlayerDep) -> Response:
    """The host replaces the code that newcomers need. Those who have joined go on with `code`."""
    changed = commands.change_code(store, code, key)
    assert changed.room.new_code
    state_of(request).guesses.give(request.scope, changed.room.new_code)
    return _reply(changed, code, key)


@_change("/rooms/{code}/rename")
def rename_racer(code: Code, body: RacerNameRequest, store: StoreDep, key: PlayerDep) -> Response:
    """The host gives a player a name, which only the host can then change."""
    return _act(store, code, key, partial(rules.rename, seat_id=body.player, name=body.name))


@_change("/rooms/{code}/remove")
def remove_racer(code: Code, body: RacerRequest, store: StoreDep, key: PlayerDep) -> Response:
    """The host removes a player, who cannot join again until they are restored."""
    return _act(store, code, key, partial(rules.remove, seat_id=body.player))


@_change("/rooms/{code}/restore")
def restore_racer(code: Code, body: RacerRequest, store: StoreDep, key: PlayerDep) -> Response:
    """The host lets one of `removed_players` back in with their points, even if it is locked."""
    return _act(store, code, key, partial(rules.restore, seat_id=body.player))


@_change("/rooms/{code}/host")
def hand_over(code: Code, body: RacerRequest, store: StoreDep, key: PlayerDep) -> Response:
    """The host makes another player the host."""
    return _act(store, code, key, partial(rules.hand_over, seat_id=body.player))


@_change("/rooms/{code}/leave")
@stores_nothing
def leave_room(code: Code, store: StoreDep, key: PlayerDep) -> Response:
    """Gives up the name and the points. If a host who races leaves, another racer becomes it."""
    return _act(store, code, key, rules.leave)


def _kind(deal: Deal) -> str:
    return deal.reference.partition("#")[0]


def _act(store: Store, code: str, key: str, rule: commands.Rule) -> Response:
    return _reply(commands.act(store, code, key, rule), code, key)


def _reply(snapshot: Snapshot, code: str, key: str) -> Response:
    document = Views(snapshot, code).json_for(key)
    return Response(document, media_type="application/json")
