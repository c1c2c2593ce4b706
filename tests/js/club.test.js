// What a club's pages work out: the next task, the grid's cells, and a key typed in the wrong box.

import { clearStorage } from "./page.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { agendaOf, cardIn, cellOf, finishedBy, grouped } from "../../static/js/club/state.js";
import { holdsAnything } from "../../static/js/me/stashed-player.js";
import { absentFrom, asShown } from "../../static/js/room/state.js";
import { forgetClub, knownClubs, rememberClub } from "../../static/js/storage/known-clubs.js";

beforeEach(clearStorage);

const HOUR_MS = 3_600_000;

/** They are given in this order. */
function clubOf(given, more = {}) {
  const usual = { kind: "set", is_open: true, deadline: null, parts: 3, done: 0, given_at: 0 };
  const assignments = given.map((each, id) => ({ ...usual, ...each, id })).reverse();
  const mine = { done: assignments.map(({ done }) => done), earned: assignments.map(() => 0) };
  return { assignments, mine, season_number: 1, seasons: 1, ...more };
}

const agenda = (club, now = 0) =>
  Object.values(agendaOf(club, now)).map((tasks) => tasks.map(({ title }) => title).join(" "));

test("a live race comes first, then what is due soonest, then the oldest", () => {
  const club = clubOf([
    { title: "lesson", kind: "lesson", done: 2 },
    { title: "friday", deadline: 5 },
    { title: "race", kind: "race", parts: 1, active_at: 0 },
    { title: "missed", deadline: 1, is_open: false },
    { title: "finished", deadline: 2, done: 3 },
    { title: "monday", deadline: 3, done: 1 },
    { title: "whenever" },
  ]);
  assert.deepEqual(agenda(club), ["race monday friday lesson whenever", "finished missed"]);
  assert.equal(agenda({ ...club, seasons: 2 })[0], "");
  assert.deepEqual(agenda({ ...club, mine: null }), ["", ""]);
});

test("only the newest race is live, and only for ten minutes after it was last used", () => {
  const race = { kind: "race", parts: 1, active_at: 0 };
  const raced = clubOf([
    { title: "set" },
    { ...race, title: "old" },
    { ...race, title: "new", done: 1 },
  ]);
  assert.deepEqual(agenda(raced, HOUR_MS / 6 - 1), ["new set", "old"]);
  assert.deepEqual(agenda(raced, HOUR_MS / 6), ["set", "new old"]);
  const longMatch = clubOf([{ ...race, title: "long", active_at: 2 * HOUR_MS }]);
  assert.deepEqual(agenda(longMatch, 2 * HOUR_MS), ["long", ""]);
  assert.deepEqual(agenda(clubOf([{ ...race, title: "over", is_open: false }])), ["", "over"]);
});

test("a cell tells done from begun, and not yet from missed", () => {
  const cell = (task) => Object.values(cellOf({ kind: "set", parts: 3, is_open: true, ...task }));
  assert.deepEqual(cell({ done: 3 }), ["all", "3/3"]);
  assert.deepEqual(cell({ done: 1 }), ["some", "1/3"]);
  assert.deepEqual(cell({ done: 0 }), ["none", "–"]);
  assert.deepEqual(cell({ done: 0, is_open: false }), ["missed", "–"]);
  assert.deepEqual(cell({ kind: "race", parts: 1, done: 1, earned: 8 }), ["all", "+8"]);
  const members = [3, 2, 3].map((done) => ({ done: [done] }));
  assert.equal(finishedBy(clubOf([{}], { members }), 0), 2);
});

test("a key is found in a code box, and no code or link is taken for one", () => {
  assert.deepEqual([grouped("K7M2QXCD"), grouped("CDFHJKMNP")], ["K7M2 QXCD", "CDF HJK MNP"]);
  assert.deepEqual(cardIn("ｋ7m2–qxcd"), { code: undefined, key: "K7M2QXCD" });
  for (const typed of ["cdf hjk mnp  k7m2 qxcd", "http://a.test/c/CDFHJKMNP#key=K7M2QXCD"])
    assert.deepEqual(cardIn(typed), { code: "CDFHJKMNP", key: "K7M2QXCD" });
  for (const typed of ["K7M2QX", "K7M2QXC", "CDF HJK MNP", "0123456789abcdef", "r/K7M2QX"])
    assert.equal(cardIn(typed), null);
});

test("a computer remembers its clubs, latest first, for whoever sits down", () => {
  for (const code of "ABA") rememberClub({ code, title: code, name: "Ada" });
  assert.deepEqual(knownClubs(), [
    { code: "A", title: "A" },
    { code: "B", title: "B" },
  ]);
  assert.equal(holdsAnything(), false);
  for (const code of "AB") forgetClub(code);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("a room leaves out members who have not come, but never its reader", () => {
  const players = [true, false, true].map((absent, id) => ({ id, absent }));
  const room = { players, you: { id: 2 } };
  assert.deepEqual(absentFrom(room), [players[0]]);
  assert.deepEqual(asShown(room, false).players, players.slice(1));
});
