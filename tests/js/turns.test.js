// Several players in one browser's storage. This page is the first player's.

import { clearStorage } from "./page.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import {
  bringBack,
  holdsAnything,
  makeRoomForNextPlayer,
  placesOf,
  putAside,
} from "../../static/js/me/stashed-player.js";
import { call } from "../../static/js/net/api.js";
import { isRetryable } from "../../static/js/net/errors.js";
import { keysUnder, playerKeys, read, write } from "../../static/js/storage/storage.js";

beforeEach(clearStorage);

/** The storage module as a page that is opened now would have it. */
const newPage = () => import(`../../static/js/storage/storage.js?${performance.now()}`);

test("a page keeps to its own player's keys, even after the turn has passed", async () => {
  write("settings", { theme: "day" });
  write("lessons", { found: 1 });
  putAside({ player: 1, attempts: [] });
  write("turn", { place: "7", player: 2 });
  const next = await newPage();
  assert.deepEqual(next.playerKeys(), []);
  assert.equal(
    next.read("settings", ({ theme }) => theme),
    "day",
  );
  next.write("draft.yakazu", {});
  write("outbox.room/1", {});
  assert.deepEqual(next.playerKeys(), ["draft.yakazu"]);
  assert.deepEqual(playerKeys(), ["lessons", "outbox.room/1"]);
  assert.deepEqual([placesOf(1), placesOf(2)], [["0"], []]);
});

test("lessons alone count as having played, and a greeting does not", () => {
  write("news", { sentences: [] });
  write("settings", {});
  assert.equal(holdsAnything(), false);
  write("lessons", {});
  assert.equal(holdsAnything(), true);
});

test("what 1.1.0 put aside comes back to its player, and joins what they have here", () => {
  localStorage.setItem("yakazu.owner.1700", '{"version":1,"attempts":["a","b"]}');
  localStorage.setItem("yakazu.parted.1700.draft.yakazu", '{"version":1,"board":"old"}');
  assert.deepEqual(placesOf(5, ["c"]), []);
  assert.deepEqual(placesOf(null, []), []);
  write("lessons", {});
  putAside({ player: 5, attempts: [] });
  assert.equal(bringBack(placesOf(5, ["b"])), "0");
  assert.equal(
    read("draft.yakazu", ({ board }) => board),
    "old",
  );
  assert.deepEqual(Object.keys(localStorage), ["yakazu.lessons", "yakazu.draft.yakazu"]);
});

test("the place of someone who still waits is given to nobody else", () => {
  write("owner.9", { player: 3, attempts: ["a"] });
  assert.deepEqual([placesOf(5, ["a"], [3]), placesOf(5, ["a"], [])], [[], ["9"]]);
});

test("a full storage gives up only as many solved games as the next player needs", (context) => {
  write("owner.9", { player: 3, attempts: [] });
  for (const [puzzle, result] of Object.entries({ open: null, first: {}, second: {} })) {
    write(`parted.9.card.${puzzle}`, { result });
    write(`parted.9.game.${puzzle}`, {});
  }
  const roomy = localStorage;
  context.after(() => (globalThis.localStorage = roomy));
  globalThis.localStorage = new Proxy(
    { ...roomy },
    {
      get: (kept, name) =>
        ({
          getItem: (key) => kept[key] ?? null,
          removeItem: (key) => delete kept[key],
          setItem: () => assert.ok(Object.keys(kept).length < 7),
        })[name],
    },
  );
  makeRoomForNextPlayer();
  assert.deepEqual(keysUnder("parted.9.game."), ["open", "second"]);
  assert.equal(keysUnder("parted.9.card.").length, 3);
});

test("a finish that meets another player's turn is kept for later", async (context) => {
  const refusal = { error: { code: "player_changed", message: "Someone else." } };
  const asked = context.mock.method(globalThis, "fetch", async () =>
    Response.json(refusal, { status: 409 }),
  );
  let stale = 0;
  globalThis.addEventListener("staleturn", () => stale++);
  write("turn", { place: "0", player: 1 });
  await assert.rejects(call("/api/runs/1/solve", {}), isRetryable);
  assert.equal(asked.mock.calls[0].arguments[1].headers["Yakazu-Player"], "1");
  assert.equal(stale, 1);

  write("turn", { place: "7", player: 2 });
  await assert.rejects(call("/api/runs/1/solve", {}), isRetryable);
  assert.equal(asked.mock.callCount(), 1);
});
