import { DOWN, KURODOKO, Player, RIGHT, YAKAZU, digit, press, shifted } from "./playing.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { History } from "../../static/js/core/history.js";
import { blank } from "../../static/js/core/position.js";
import { actionOf } from "../../static/js/input/keys.js";

const jump = (way, number = 3) => ({ ...way, type: "jump", number });
const brush = (number) => ({ type: "brush", number });
const coloursOf = (player) => player.history.position.colours?.join("") ?? "";
const chartFile = (name) =>
  JSON.parse(readFileSync(new URL(`../../charts/kurodoko/${name}.json`, import.meta.url), "utf8"));

test("a jump stops at the edge, skips walls, and with Shift is one move", () => {
  const player = new Player(KURODOKO).does(shifted(jump(DOWN, 64)));
  assert.deepEqual([player.cursor, player.flagged("dot")], [13, [1, 5, 13]]);
  assert.deepEqual(player.does("undo").flagged("dot"), []);
  const numbers = new Player(YAKAZU).does(shifted(jump(DOWN)));
  assert.deepEqual([numbers.cursor, numbers.selected], [7, [1, 4, 7]]);
  assert.equal(numbers.does(jump(RIGHT)).cursor, 7);
});

test("a digit leads to a column of a Kurodoko, as it is seen", () => {
  const player = new Player("kurodoko/12x2:x").does(DOWN);
  const columns = [5, 0, 1].map((number) => player.does(digit(number)).cursor);
  assert.deepEqual(columns, [16, 21, 12]);
  player.board.transposed = true;
  assert.equal(player.does(digit(1)).cursor, 0);
  assert.equal(player.does(digit(9)).cursor, 12);
});

/** The fewest presses that shade a chart's cells in the order of its proof. No key is a chord. */
function presses({ id, number }, keys) {
  const player = new Player(`kurodoko/${id}`);
  const actions = keys.map((key) => actionOf({ key, code: "" }, true));
  const { steps } = chartFile(`proofs/${String(number).padStart(3, "0")}`);
  const shaded = steps.flatMap(({ entries }) => entries).filter(([, entry]) => entry === 1);
  let count = 0;
  for (const [target] of shaded) {
    const costs = new Map([[player.cursor, 0]]);
    for (const [cell, cost] of costs) {
      for (const action of costs.has(target) ? [] : actions) {
        player.cursor = cell;
        if (!costs.has(player.does(action).cursor)) costs.set(player.cursor, cost + 1);
      }
    }
    player.cursor = target;
    player.does("primary");
    count += costs.get(target) + 1;
  }
  assert.ok(player.verdict().solved);
  return count;
}

test("the 12×8 Kurodoko charts take half the presses that the arrows alone need", (context) => {
  const charts = chartFile("index").charts.filter(({ id }) => id.startsWith("12x8:"));
  const total = (keys) => charts.reduce((sum, chart) => sum + presses(chart, keys), 0);
  const before = total(["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]);
  const after = total([..."wasdijkl1234567890", "Home", "End", "PageUp", "PageDown"]);
  context.diagnostic(`${charts.length} charts: ${before} presses by arrows, and now ${after}`);
  assert.ok(charts.length && after <= before / 2);
});

test("filling in notes goes by the runs alone, keeps what was struck, and is one move", () => {
  const player = new Player(YAKAZU).does("fillNotes");
  assert.equal(player.marks, "#(12)(1)(1)(13)2(12)(12)#");
  assert.equal(player.does(shifted(digit(1)), "fillNotes").marks, "#(2)(1)(1)(13)2(12)(12)#");
  assert.equal(player.does("undo", "undo").marks, "#....2..#");
  // The 1 is wrong, and the notes follow it all the same.
  assert.equal(player.does(press(4), digit(1), "fillNotes").marks, "#(2)(1).12(12)(2)#");
});

test("a colour goes round by key, outlasts entries, and is not in the log", () => {
  const player = new Player(YAKAZU).does("colour", "colour", digit(2), "erase");
  assert.equal(coloursOf(player), "020000000");
  assert.equal(player.history.log.length, 2);
  assert.equal(coloursOf(player.does("colour", "colour")), "");
  assert.equal(coloursOf(player.does("undo")), "030000000");
  player.goTo(blank(player.board));
  assert.equal(coloursOf(player), "");
  assert.equal(coloursOf(player.does("undo")), "030000000");
});

test("a brush colours what is pressed, and shades nothing until it is put down", () => {
  const player = new Player(KURODOKO).does(brush(2), press(0, 1, 2), "alternate", press(3));
  assert.deepEqual([coloursOf(player).slice(0, 4), player.flagged("dark")], ["0223", []]);
  assert.equal(coloursOf(player.does(press(3))).slice(0, 4), "0220");
  player.does(brush(0), press(2));
  assert.deepEqual([coloursOf(player).slice(0, 4), player.flagged("dark")], ["0220", [2]]);
});

test("colouring an automatic dot leaves it automatic", () => {
  const player = new Player(KURODOKO, { autoDot: true }).does(press(2), RIGHT, "colour");
  assert.deepEqual(player.does(press(2), "erase").flagged("dot"), []);
});

test("colours are saved, a game without any is saved as before, and a false one is refused", () => {
  const { board, history } = new Player(YAKAZU).does(digit(2), "colour");
  const saved = JSON.parse(JSON.stringify(history.save()));
  assert.deepEqual(saved.moves, [[[1, 2, 0, 0, 0]], [[1, 2, 0, 2, 0, 1, 0]]]);
  assert.deepEqual(History.restore(board, 9, saved).position, history.position);
  saved.moves[1][0][5] = 4;
  assert.throws(() => History.restore(board, 9, saved), /do not fit/);
});
