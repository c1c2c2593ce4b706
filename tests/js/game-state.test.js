import {
  GAMES,
  KURODOKO,
  Player,
  YAKAZU,
  anyAction,
  anyPlayer,
  digit,
  press,
  selects,
  shifted,
} from "./playing.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { blank } from "../../static/js/core/position.js";
import { loadDemonstration } from "../../static/js/games/loading.js";
import { forSeeds } from "./support.js";

test("the cursor begins on the first open cell, or the first of a full board", () => {
  assert.equal(new Player(YAKAZU).cursor, 1);
  assert.equal(new Player("yakazu/2x1:12").cursor, 0);
});

test("an action that means nothing to the board is passed on", () => {
  for (const reference of [YAKAZU, KURODOKO])
    assert.equal(new Player(reference).act({ type: "hint" }), null);
});

test("undo and redo take the cursor to a move of one cell, but not to a drag", () => {
  const player = new Player(KURODOKO).does(press(2), press(4, 5, 6), press(0));
  assert.equal(player.does("undo").cursor, 0);
  assert.equal(player.does("undo").cursor, 2);
  assert.equal(player.does(press(0), "redo").cursor, 2);
});

test("a board is unfinished, full but wrong, or solved", () => {
  const player = new Player(YAKAZU);
  const verdict = (digits) => {
    const { full, solved } = player.verdict([...digits].map(Number));
    return { full, solved };
  };
  assert.deepEqual(verdict("021130200"), { full: false, solved: false });
  assert.deepEqual(verdict("012130210"), { full: true, solved: false });
  assert.deepEqual(verdict("021130210"), { full: true, solved: true });
});

test("a Kurodoko with every cell marked is full, though a clue is unmet", () => {
  const { full, solved } = new Player("kurodoko/3x1:2b").verdict([0, 2, 2]);
  assert.deepEqual({ full, solved }, { full: true, solved: false });
});

test("a Kurodoko that meets its clues but breaks a rule is complete, yet not full", () => {
  const { full, complete, solved } = new Player("kurodoko/4x1:1c").verdict([0, 1, 1, 0]);
  assert.deepEqual({ full, complete, solved }, { full: false, complete: true, solved: false });
});

test("the next empty cell follows the board as it is seen, either way and round again", () => {
  const tour = (player, action) => [1, 2, 3, 4, 5].map(() => player.does(action).cursor);
  const player = new Player(YAKAZU).does(press(3), digit(1), press(1));
  assert.deepEqual(tour(player, "nextEmpty"), [2, 4, 6, 7, 1]);
  assert.deepEqual(tour(player, shifted({ type: "nextEmpty" })), [7, 6, 4, 2, 1]);
  const turned = new Player("kurodoko/3x2:f");
  turned.board.transposed = true;
  assert.deepEqual(tour(turned, "nextEmpty"), [3, 1, 4, 2, 5]);
  assert.equal(new Player("yakazu/2x1:12").act({ type: "nextEmpty" }).notice, "No cell is empty.");
});

test("a press with a modifier adds open cells to the selection, or takes one out", () => {
  const player = new Player(YAKAZU).does(selects(7), selects(5), selects(0), selects(3, 4));
  assert.deepEqual([player.selected, player.cursor], [[1, 7, 3, 4], 4]);
  assert.deepEqual([player.does(selects(4)).selected, player.cursor], [[1, 7, 3], 3]);
  assert.deepEqual(player.does(press(3)).selected, []);
});

test("going to a position is one move, at the clock's time", () => {
  const player = new Player(YAKAZU, {}, () => 7).does(digit(2), press(2), digit(1));
  player.goTo(blank(player.board));
  assert.equal(player.marks, "#....2..#");
  assert.deepEqual(player.history.log.slice(2), [
    [7, 1, 0],
    [7, 2, 0],
  ]);
  assert.equal(player.does("undo").marks, "#21..2..#");
});

test("a preview shows what an action would do, and does nothing", () => {
  forSeeds(300, (random) => {
    const player = anyPlayer(random, 15);
    const action = anyAction(random, player.board);
    if (["undo", "redo"].includes(action.type)) return;
    const before = structuredClone(player.scene);
    const preview = player.preview(action);
    assert.deepEqual(player.scene, before);
    const { entries, notes, colours, cursor, selected } = player.does(action).scene;
    assert.deepEqual({ entries, notes, colours, cursor, selected }, preview);
  });
});

for (const { name } of GAMES) {
  test(`the demonstration of ${name} makes a mistake, and then wins`, async () => {
    const { id, script } = await loadDemonstration(name);
    const player = new Player(`${name}/${id}`);
    const verdicts = script.map(({ actions = [] }) => player.does(...actions).verdict());
    assert.ok(verdicts.some(({ violations }) => violations.length));
    assert.ok(verdicts.at(-1).solved);
    assert.match(script.at(-1).say, /Your turn\.$/);
  });
}
