import { DOWN, LEFT, RIGHT, actionOf, digit, gameNamed, press, shifted } from "./playing.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Draft } from "../../static/js/editor/draft.js";
import { loadEditing } from "../../static/js/games/loading.js";

async function draftOf(name, width, height) {
  const draft = new Draft(gameNamed(name), await loadEditing(name));
  draft.resize(width, height);
  return draft;
}

/** The draft's ID after the actions. */
function after(draft, ...actions) {
  for (const action of actions) assert.ok(draft.act(actionOf(action)));
  return draft.reference.split("/")[1];
}

test("a Yakazu takes numbers and walls, and gives them up", async () => {
  const draft = await draftOf("yakazu", 3, 2);
  assert.equal(
    after(draft, LEFT, digit(1), digit(2), DOWN, "alternate", shifted(press(5))),
    "3x2:2b0a0",
  );
  assert.equal(after(draft, "mode", press(0), "erase"), "3x2:c0b");
  assert.equal(draft.act({ type: "hint" }), false);
});

test("a Kurodoko clue takes a second digit while it stays possible", async () => {
  const draft = await draftOf("kurodoko", 7, 7);
  assert.equal(after(draft, digit(1), digit(3), RIGHT, digit(1), digit(4)), "7x7:13_4zu");
  assert.equal(after(draft, digit(1), RIGHT, LEFT, digit(2)), "7x7:13_2zu");
});

test("a late digit begins a new clue, except from a controller", async () => {
  const draft = await draftOf("kurodoko", 7, 7);
  const typed = (number, now, onRail) => {
    draft.act({ type: "digit", number, onRail }, now);
    return draft.board.givens[0];
  };
  assert.deepEqual([typed(1, 0), typed(2, 4000)], [1, 2]);
  assert.deepEqual([typed(1, 8000, false), typed(2, 12_000, false)], [1, 12]);
});

test("a run over nine cells and a clue too large to see are refused, each in its place", async () => {
  const refused = ({ editing, board }) => editing.refusals(board).map(({ cells }) => cells);
  const tall = await draftOf("yakazu", 1, 10);
  assert.deepEqual(refused(tall), [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]);
  assert.match(tall.editing.refusals(tall.board)[0].text, /run down from .* is 10 cells/);
  after(tall, "alternate");
  assert.deepEqual(refused(tall), []);
  const small = await draftOf("kurodoko", 3, 3);
  after(small, digit(5), RIGHT, digit(6));
  assert.deepEqual(refused(small), [[1]]);
});

test("symmetry mirrors Yakazu's walls, and not its numbers", async () => {
  const draft = Object.assign(await draftOf("yakazu", 3, 2), { symmetry: true });
  assert.equal(after(draft, "alternate"), "3x2:0d0");
  assert.equal(after(draft, digit(2)), "3x2:2e");
  assert.equal(after(draft, press(5), digit(1)), "3x2:2d1");
});

test("symmetry puts a circle opposite a Kurodoko clue, unless a clue is there", async () => {
  const draft = Object.assign(await draftOf("kurodoko", 3, 2), { symmetry: true });
  assert.equal(after(draft, digit(3)), "3x2:3d0");
  assert.equal(after(draft, press(5), digit(2)), "3x2:3d2");
  assert.equal(after(draft, "erase"), "3x2:f");
});

test("resizing keeps the top left, and can be undone like clearing", async () => {
  const draft = await draftOf("yakazu", 3, 2);
  after(draft, press(3), digit(1), press(5), digit(2));
  draft.resize(2, 2);
  assert.deepEqual([after(draft), draft.cursor], ["2x2:b1a", 3]);
  draft.clear();
  assert.equal(after(draft, "redo"), "2x2:d");
  assert.equal(after(draft, "undo", "undo"), "3x2:c1a2");
  assert.equal(after(draft, "redo"), "2x2:b1a");
});

test("a change drops the undone versions, unless it changes nothing", async () => {
  const draft = await draftOf("yakazu", 2, 1);
  assert.equal(after(draft, digit(1), "undo", "erase", "redo"), "2x1:1a");
  assert.equal(after(draft, "undo", digit(2), "redo", "undo"), "2x1:b");
});

test("only the last 200 versions are kept", async () => {
  const draft = await draftOf("yakazu", 2, 1);
  for (let turn = 0; turn < 250; turn++) after(draft, "alternate");
  assert.deepEqual([draft.ids.length, draft.index], [200, 199]);
});

test("a saved draft is restored with its undo, and a damaged one changes nothing", async () => {
  const draft = await draftOf("yakazu", 3, 3);
  draft.restore({ ids: ["2x1:b", "2x1:1a"], index: 1, symmetry: true });
  assert.throws(() => draft.restore({ ids: ["2x1:z", "2x1:b"], index: 1 }));
  assert.throws(() => draft.restore({ ids: ["2x1:b"], index: 1 }));
  assert.deepEqual([after(draft), after(draft, "undo"), draft.symmetry], ["2x1:1a", "2x1:b", true]);
});
