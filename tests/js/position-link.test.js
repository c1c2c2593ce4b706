import { KURODOKO, Player, YAKAZU, anyPlayer, digit, press, shifted } from "./playing.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { readPosition, writePosition } from "../../static/js/core/position-link.js";
import { forSeeds } from "./support.js";

test("a link holds the entries, then any notes", () => {
  const player = new Player(YAKAZU).does(digit(2));
  assert.equal(writePosition(player.history.position), "at=a2g");
  player.does(press(4), shifted(digit(1)), shifted(digit(3)), press(6), shifted(digit(2)));
  assert.equal(writePosition(player.history.position), "at=a2g-4n13_6n2");
});

test("any position comes back from its link, without the player's own colours", () => {
  forSeeds(200, (random) => {
    const { board, game, history } = anyPlayer(random);
    const { entries, notes } = history.position;
    assert.deepEqual(readPosition(writePosition(history.position), board, game), {
      entries,
      notes,
    });
  });
});

for (const [fault, reference, fragment] of [
  ["no at=", YAKAZU, "a2g"],
  ["too few cells", YAKAZU, "at=a2f"],
  ["too many cells", YAKAZU, "at=a2h"],
  ["an entry on a wall", YAKAZU, "at=1h"],
  ["a note on a given", YAKAZU, "at=i-5n1"],
  ["a note off the board", YAKAZU, "at=i-9n1"],
  ["a note of 0", YAKAZU, "at=i-1n0"],
  ["an entry that the game lacks", KURODOKO, "at=a3n"],
  ["notes in a game without them", KURODOKO, "at=p-1n1"],
]) {
  test(`a link with ${fault} is no position`, () => {
    const { board, game } = new Player(reference);
    assert.equal(readPosition(fragment, board, game), null);
  });
}
