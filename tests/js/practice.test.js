import { clearStorage } from "./page.js";
import { YAKAZU, gameNamed } from "./playing.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { addModes } from "../../static/js/play/outbox.js";
import { historyOf } from "../../static/js/room/logs.js";
import { race } from "../../static/js/room/sending.js";
import { offerAfter } from "../../static/js/room/session.js";
import { savedBoard, slotOf } from "../../static/js/run/saved.js";
import { write } from "../../static/js/storage/storage.js";

const game = gameNamed("yakazu");
const board = game.readBoard(YAKAZU.split("/")[1]);
const WINNING = [2, 1, 1, 3, 2, 1].map((value, at) => [at, [1, 2, 3, 4, 6, 7][at], value]);

function pageOf(own = {}, room = {}) {
  const players = [{ id: 1, time_ms: null, move_count: 0, ...own }];
  const usual = { code: "CDF234", state: "finished", round: 2, puzzle: YAKAZU, you: { id: 1 } };
  return { room: { ...usual, players, ...room }, isProjector: false };
}

addModes({ race });
beforeEach(clearStorage);

test("a round's board is offered once it is over, and as practice only to those who have not solved it", () => {
  assert.equal(offerAfter(pageOf({}, { state: "playing" })), null);
  assert.equal(offerAfter(pageOf()).isUnfinished, true);
  const others = [
    pageOf({ time_ms: 9000 }),
    pageOf({}, { you: { id: 2 } }),
    { ...pageOf(), isProjector: true },
  ];
  for (const page of others) assert.equal(offerAfter(page).isUnfinished, false);

  const play = "rooms/CDF234";
  write(`outbox.${play}/2`, { mode: "race", play, number: 2, moves: WINNING });
  assert.equal(offerAfter(pageOf()).isUnfinished, false);
});

test("entries made on another device come from the server", async () => {
  const moves = WINNING.slice(0, 2);
  const ask = async () => ({ round: 2, players: [{ id: 1, moves }] });
  const history = await offerAfter({ ...pageOf({ move_count: 2 }), ask }).played(game, board);
  assert.deepEqual(history.log, moves);
});

test("a run whose page was closed leaves its last board, unless that was solved", () => {
  const slot = slotOf("yakazu", 7, 1, YAKAZU);
  slot.save(historyOf(board, WINNING.slice(0, 2)).save());
  assert.deepEqual(savedBoard(game).saved.log, WINNING.slice(0, 2));
  slot.save(historyOf(board, WINNING).save());
  assert.equal(savedBoard(game), null);
});
