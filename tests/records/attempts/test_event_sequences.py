"""Any sequence of events, on a real database, against a model small enough to read."""

from dataclasses import dataclass, field
from itertools import count, product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.records.playing import BOARD, MIRROR, OTHER_BOARD, counted, winning_moves
from yakazu_web.engine.copying import looks_copied
from yakazu_web.records import players
from yakazu_web.records.accounts import forgetting, recovery, sharing
from yakazu_web.records.attempts import commands, queries
from yakazu_web.records.attempts.judging import Finish
from yakazu_web.records.attempts.rules import Cause
from yakazu_web.records.errors import RecordError
from yakazu_web.records.leaderboards import solves
from yakazu_web.records.moderation import holds
from yakazu_web.records.moderation.audit import audit
from yakazu_web.records.ranking import places
from yakazu_web.records.storage.schema import metadata

DAY = 86_400_000
QUICKEST = 300
BROWSERS, BOARDS = ["ada", "bo", "cy"], [BOARD, MIRROR, OTHER_BOARD]
MIRROR_OF = {BOARD: MIRROR, MIRROR: BOARD}

browsers, boards = st.sampled_from(BROWSERS), st.sampled_from(BOARDS)
names = st.sampled_from(["Ann", "ANN", "Ben", "Cat"])
numbers = st.integers(0, 50)
causes = st.sampled_from([None] * 6 + [Cause.PRINTED, Cause.RESTORED])
seldom = st.sampled_from([False] * 7 + [True])


@dataclass
class Go:
    """One player's first go at one board."""

    began: int
    ticket: str | None
    helped: bool = False
    result: tuple | None = None
    """The reason and the time."""
    finished: int | None = None
    order: tuple | None = None
    claimed: bool = False
    cause: str | None = None
    helped_since: bool = False
    """By a merge, after its finish."""


@dataclass(eq=False)
class Player:
    name: str | None = None
    has_code: bool = False
    goes: dict[str, Go] = field(default_factory=dict)


@dataclass
class Page:
    """An open tab, which remembers its attempt and its ticket whatever happens elsewhere."""

    browser: str
    board: str
    attempt_id: str
    go: Go
    ticket: str


class Events(RuleBasedStateMachine):
    def __init__(self, store, clock, seen):
        super().__init__()
        self.store, self.clock, self.seen = store, clock, seen
        self.player = {browser: Player() for browser in BROWSERS}
        self.pages, self.serial, self.parted = [], count(), set()
        with store.writing() as db:
            for table in reversed(metadata.sorted_tables):
                db.execute(table.delete())

    def go_at(self, browser, board, ticket=None, ago=0, cause=None):
        goes = self.player[browser].goes
        mirrored = goes.get(MIRROR_OF.get(board))
        turned = bool(mirrored and (mirrored.helped or mirrored.helped_since))
        if board not in goes and turned:
            self.seen.add("began turned")
        cause = cause or ("turned" if turned else None)
        return goes.setdefault(board, Go(self.clock.now - ago, ticket, turned, cause=cause))

    def note_help(self, browser, board, door):
        go = self.go_at(browser, board)
        go.helped |= not go.result
        running = self.player[browser].goes.get(MIRROR_OF.get(board))
        if running and not running.result and not running.helped:
            running.helped = True
            self.seen.add(f"{door} marked a mirror")

    def everyone(self):
        return {*self.player.values(), *self.parted}

    def recent_page(self, number):
        return self.pages[-1 - number % len(self.pages)]

    def is_current(self, page):
        return self.player[page.browser].goes.get(page.board) is page.go

    def naming(self, browser, name):
        if name is None:
            return "done" if self.player[browser].name else "name_needed"
        others = self.everyone() - {self.player[browser]}
        is_taken = name.lower() in [other.name.lower() for other in others if other.name]
        return "name_taken" if is_taken else "done"

    def answer(self, action, *arguments):
        try:
            action(self.store, *arguments)
        except RecordError as refusal:
            self.seen.add(refusal.code)
            return refusal.code
        return "done"

    def check_for_copying(self):
        """As the server does after a finish. These boards are too small for any to be held."""
        for solve_id in holds.unchecked(self.store):
            verdict = looks_copied(*holds.log_if_unchecked(self.store, solve_id))
            holds.settle(self.store, solve_id, looks_copied=verdict)

    def listed(self, board):
        goes = [(player.goes.get(board), player) for player in self.everyone()]
        return sorted(
            (go.order, player.name, go.result[1]) for go, player in goes if go and go.claimed
        )

    @initialize()
    def all_begin_and_one_finishes(self):
        for browser, board in product(BROWSERS, MIRROR_OF):
            self.begin(browser, board)
            self.clock.advance(1)
        self.finish(1, wait_ms=0, name=None)
        self.finish(0, wait_ms=1000, name="Ann")

    @rule(browser=browsers, board=boards, offline=seldom, helped=seldom, cause=causes)
    def begin(self, browser, board, offline=False, helped=False, cause=None):
        ticket, ago = f"ticket {next(self.serial)}", 700 if offline else None
        attempt = commands.start(
            self.store,
            browser,
            counted(board),
            ticket,
            assisted=helped,
            elapsed_ms=ago,
            cause=cause,
        )
        is_new = board not in self.player[browser].goes
        go = self.go_at(browser, board, None if offline or cause else ticket, ago or 0, cause)
        if cause == "restored":
            go.helped |= helped and is_new
        elif helped:
            self.note_help(browser, board, "start")
        if offline and cause != "restored" and not go.ticket and not go.result:
            go.began = min(go.began, self.clock.now - ago)
        assert all(page.attempt_id == attempt.id for page in self.pages if page.go is go)
        self.pages.append(Page(browser, board, attempt.id, go, ticket))

    @rule(number=numbers, reloaded=st.booleans())
    def reload_or_open_a_second_tab(self, number, reloaded):
        page = self.recent_page(number)
        self.begin(page.browser, page.board)
        if reloaded:
            self.pages.remove(page)

    @rule(browser=browsers, board=boards)
    def export(self, browser, board):
        commands.mark_shown(self.store, browser, counted(board), Cause.EXPORTED)
        self.go_at(browser, board, cause="exported")

    @rule(browser=browsers, board=boards)
    def take_help(self, browser, board):
        commands.mark_helped(self.store, browser, counted(board))
        self.note_help(browser, board, "hint")

    @precondition(lambda self: any(map(self.listed, BOARDS)))
    @rule(browser=browsers, number=numbers)
    def watch_a_replay(self, browser, number):
        watchable = list(filter(self.listed, BOARDS))
        board = watchable[number % len(watchable)]
        with self.store.reading() as db:
            [best] = places.best_solves(db, [board])
        replay = solves.replay(self.store, browser, best["solve"])
        mirrored = self.player[browser].goes.get(MIRROR_OF.get(board))
        marks_mirror = bool(mirrored and not mirrored.result and not mirrored.helped)
        self.note_help(browser, board, "replay")
        assert replay["assisted"] == (marks_mirror or not self.go_at(browser, board).result)

    @rule(
        number=numbers,
        wait_ms=st.sampled_from([0, QUICKEST - 1, QUICKEST, QUICKEST, 1000, 1000]),
        name=st.none() | names,
        wrong=seldom,
        stranger=seldom,
    )
    def finish(self, number, wait_ms, name, wrong=False, stranger=False):
        self.clock.advance(wait_ms)
        page = self.recent_page(number)
        go, moves = page.go, winning_moves(page.board)[wrong:]
        said = Finish("eve" if stranger else page.browser, page.attempt_id, moves, page.ticket)
        [answer] = commands.finish_all(self.store, [said])
        if stranger or not self.is_current(page):
            assert answer.code == "no_such_attempt"
            return
        if wrong and not go.result:
            assert answer.code == "not_solved"
            return
        if not go.result:
            took = self.clock.now - go.began
            against = {
                "assisted": go.helped,
                "interrupted": page.ticket != go.ticket,
                "expired": took >= DAY,
                "too_fast": took < QUICKEST,
            }
            reason = next((reason for reason, holds in against.items() if holds), None)
            go.result, go.finished = (reason, None if go.helped else took), self.clock.now
            go.order = (took, next(self.serial))
            self.seen.add(reason or "ranked")
        assert (answer["reason"], answer["time_ms"]) == go.result
        self.check_for_copying()
        if name:
            self.claim(number, name)

    @rule(number=numbers, name=st.none() | names)
    def claim(self, number, name):
        page = self.recent_page(number)
        said = self.answer(commands.claim, page.browser, page.attempt_id, name)
        if not self.is_current(page):
            assert said == "no_such_attempt"
        elif not page.go.result or page.go.result[0]:
            assert said == ("not_ranked" if page.go.result else "not_finished")
        else:
            assert said == self.naming(page.browser, name)
        if said == "done":
            page.go.claimed = True
            self.player[page.browser].name = name or self.player[page.browser].name

    @rule(browser=browsers, name=st.none() | names)
    def claim_all(self, browser, name):
        said, player = self.answer(commands.claim_all, browser, name), self.player[browser]
        assert said == self.naming(browser, name)
        if said == "done":
            player.name = name or player.name
            for go in player.goes.values():
                go.claimed = bool(go.result and not go.result[0])

    @rule(number=numbers)
    def withdraw(self, number):
        page = self.recent_page(number)
        said = self.answer(commands.withdraw, page.browser, page.attempt_id)
        is_ranked = bool(page.go.result and not page.go.result[0])
        assert (said == "done") == (self.is_current(page) and is_ranked)
        if said == "done" and page.go.claimed:
            page.go.claimed = False
            self.seen.add("withdrawn")

    @rule(browser=browsers, name=names)
    def rename(self, browser, name):
        said = self.answer(players.rename, browser, name)
        assert said == self.naming(browser, name)
        if said == "done":
            self.player[browser].name = name

    @rule(home=browsers, away=browsers)
    def merge(self, home, away):
        recovery.redeem(self.store, away, recovery.new_code(self.store, home), merge=True)
        keeper, joiner = self.player[home], self.player[away]
        keeper.has_code = True
        if keeper is joiner:
            return
        self.parted.discard(joiner)
        pairs = {}
        for player, board in product((keeper, joiner), BOARDS):
            if go := player.goes.get(board):
                pairs.setdefault(board, []).append((player, go))
        for pair in pairs.values():
            pair.sort(key=lambda each: (each[1].cause == "restored", each[1].began))
            if pair[-1][1].cause == "restored" != pair[0][1].cause:
                pair.pop()
        helps = {
            (player, board)
            for board, pair in pairs.items()
            for player, go in pair
            if go.helped or go.helped_since
        }
        for board, [(owner, first), *rest] in pairs.items():
            keeper.goes[board], other = first, joiner if owner is keeper else keeper
            if first.result:
                first.helped_since |= (other, board) in helps
                continue
            first.helped |= bool(helps & {(other, board), (other, MIRROR_OF.get(board))})
            for _, later in rest:
                if later.result:
                    took, first.finished = later.finished - first.began, later.finished
                    first.result = (
                        ("assisted", None) if first.helped else ("interrupted", max(0, took))
                    )
                    self.seen.add("merge carried a finish")
        keeper.name = keeper.name or joiner.name
        self.player |= {key: keeper for key, player in self.player.items() if player is joiner}

    @rule(browser=browsers)
    def part(self, browser):
        player = self.player[browser]
        said = self.answer(sharing.part, browser)
        has_row = player.goes or player.name
        assert said == ("code_needed" if has_row and not player.has_code else "done")
        if said == "done":
            self.parted.add(player)
            self.player[browser] = Player()

    @rule(browser=browsers)
    def forget(self, browser):
        forgetting.forget(self.store, browser)
        gone = self.player[browser]
        self.parted.discard(gone)
        self.player |= {key: Player() for key, player in self.player.items() if player is gone}

    @rule(wait_ms=st.sampled_from([1, 1000, DAY]))
    def let_time_pass(self, wait_ms):
        self.clock.advance(wait_ms)

    @invariant()
    def each_player_has_the_models_attempts_with_their_first_results(self):
        with self.store.reading() as db:
            stored = queries.among(db, BROWSERS, BOARDS)
        goes = {(key, at): go for key in BROWSERS for at, go in self.player[key].goes.items()}
        assert stored.keys() == goes.keys()
        for (browser, board), go in goes.items():
            attempt = stored[browser, board]
            result = attempt.result
            assert (attempt.start.started_at, attempt.assisted) == (go.began, go.helped)
            assert (result and (result["reason"], result["time_ms"])) == go.result
            assert attempt.start.cause == go.cause
            assert attempt.player_name == self.player[browser].name
            if result and result["ranked"]:
                assert go.ticket
                assert not go.helped
                assert result["place"] == 1 + sum(
                    order < go.order for order, *_ in self.listed(board)
                )

    @invariant()
    def tables_follow_from_the_claims(self):
        with self.store.reading() as db:
            for board in BOARDS:
                table = [(solve["name"], solve["time_ms"]) for solve in places.table(db, board, 10)]
                assert table == [row[1:] for row in self.listed(board)]

    def teardown(self):
        """Finishing every open page shows what each earlier event did to its attempt."""
        for number in range(len(self.pages)):
            self.finish(number, wait_ms=QUICKEST, name=None)
        assert audit(self.store).faults == []


COMMON = {"ranked", "assisted", "interrupted", "too_fast", "not_ranked", "name_taken"}
RARE = {"expired", "hint marked a mirror", "replay marked a mirror", "merge carried a finish"}
RARE |= {"began turned", "withdrawn", "name_needed", "code_needed"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sequences", "expected"),
    [(25, COMMON), pytest.param(500, COMMON | RARE, marks=pytest.mark.slow)],
    ids=["sample", "sweep"],
)
def test_any_sequence_of_events_keeps_the_rules(store, clock, sequences, expected):
    seen = set()
    run_state_machine_as_test(
        lambda: Events(store, clock, seen),
        settings=settings(
            derandomize=True,
            deadline=None,
            database=None,
            max_examples=sequences,
            stateful_step_count=30,
        ),
    )
    assert seen >= expected
