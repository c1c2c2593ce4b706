// Hints in generated play: the page's own requests and moves, against two workers of the engine.

import { seeded } from "./support.js";

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { placeOf } from "../../static/js/core/board.js";
import { blank, numbersIn } from "../../static/js/core/position.js";
import { askedAbout, positionAfterStep } from "../../static/js/core/steps.js";
import { IS_SWEEP, startEngine } from "./engine.js";
import { Player, digit, press, shifted } from "./playing.js";

const [engine, otherWorker] = [1, 2].map((hashSeed) => startEngine(hashSeed));
after(() => [engine, otherWorker].forEach(({ stop }) => stop()));

const numbered = (game, first, step) =>
  Array.from({ length: (160 - first) / step + 1 }, (_, at) => `${game}/${first + at * step}`);
const PUZZLES = IS_SWEEP
  ? [...numbered("yakazu", 140, 1), ...numbered("kurodoko", 10, 15), "yakazu/7x5-expert#1"]
  : ["yakazu/150", "yakazu/155", "kurodoko/4x6-hard#1"];

/** The numbers that break no rule in a cell, which anyone can see without notes. */
function fitting({ game, board }, entries, cell) {
  const put = (number) => entries.map((entry, at) => (at === cell ? number : entry));
  return game.railNumbers(board).filter((number) => !game.violations(board, put(number)).length);
}

function checkAgainstBoard(player, { step }, solution) {
  const { entries, notes } = player.history.position;
  for (const [cell, value] of step.entries) assert.ok(!entries[cell] && solution[cell] === value);
  for (const [cell, number] of step.strikes) assert.notEqual(solution[cell], number);
  // A number that the picture leaves out of a cell is one that the player's notes leave out.
  for (const [cell, left] of step.notes) {
    const gone = fitting(player, entries, cell).filter((number) => !left.includes(number));
    const noted = numbersIn(notes[cell]);
    assert.ok(!gone.length || (noted.length && !gone.some((number) => noted.includes(number))));
  }
  // Any cell that it names is one that it marks, by the row and column in which it is seen.
  const marked = [
    ...step.because,
    ...step.clash,
    ...[...step.entries, ...step.trial].map(([c]) => c),
  ];
  const places = marked.map((cell) => placeOf(player.board, cell).toLowerCase());
  for (const named of `${step.where} ${step.why}`.toLowerCase().match(/row \d+, column \d+/g) ?? [])
    assert.ok(places.includes(named), `${named} in ${step.where} ${step.why}`);
}

/** Something that a player does between hints. It enters nothing wrong. */
function meddle(player, solution, { below, pick }) {
  const cell = pick(solution.flatMap((value, at) => (value ? at : [])));
  const deed = below(6);
  if (deed === 0) player.does("undo", "undo");
  else if (deed === 1) player.goTo(blank(player.board), 0);
  else if (deed === 2) player.does("fillNotes");
  else if (player.game.paints) player.history.play([[cell, solution[cell], 0]], 0);
  else if (deed === 3) player.does(press(cell), digit(solution[cell]));
  else if (deed === 4) player.does(press(cell), "erase");
  else player.does(press(cell), shifted(digit(1 + below(4))));
}

PUZZLES.forEach((puzzle, at) => {
  for (const transposed of [false, true]) {
    test(`hints on ${puzzle}${transposed ? ", turned," : ""} rest on the board alone`, async () => {
      const random = seeded(2 * at + Number(transposed));
      const { board, solution } = await engine.ask("puzzle", { puzzle });
      const player = new Player(board, { tidyNotes: transposed, autoDot: transposed });
      player.board.transposed = transposed;
      for (let asked = 0; !player.verdict().solved; asked++) {
        assert.ok(asked < 300, "The hints go round in a circle.");
        if (asked < 30 && !random.below(3)) meddle(player, solution, random);
        const { position } = player.history;
        const request = { puzzle: board, transposed, ...askedAbout(position) };
        const reordered = { ...request, moves: [...request.moves].reverse() };
        const [hint, again] = await Promise.all([
          engine.ask("hint", request),
          otherWorker.ask("hint", reordered),
        ]);
        assert.deepEqual(again, hint);
        if (hint.kind === "solved") break;
        checkAgainstBoard(player, hint, solution);
        player.goTo(positionAfterStep(player.game, player.scene, hint.step));
        assert.notEqual(player.history.position, position, "The move changes nothing.");
      }
    });
  }
});
