// A browser's side of progress in lessons. tests/web/api/test_lessons.py has the server's.

import { clearStorage } from "./page.js";

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import {
  addFound,
  exportLessons,
  foundIn,
  prepareImport,
  resetLessons,
  shareLessons,
} from "../../static/js/lesson/progress.js";
import { playerKeys, write } from "../../static/js/storage/storage.js";

const GAP = "yakazu/last_gap";
const here = () => foundIn("yakazu", "last_gap");

/** What the server would reply, and the counts that it has been sent. */
let server, sent, isDown;
globalThis.fetch = async (_path, { body }) => {
  if (isDown) throw new TypeError("No connection.");
  const { found } = JSON.parse(body);
  if (found) sent.push(found);
  Object.assign(server.found, found);
  return Response.json(server);
};

beforeEach(() => {
  clearStorage();
  [server, sent, isDown] = [{ found: {}, resets: {} }, [], false];
});

async function findSteps(count) {
  for (let step = 0; step < count; step++) addFound("yakazu", "last_gap");
  await shareLessons();
}

test("asking stores nothing, and brings what another device has found", async () => {
  await shareLessons();
  assert.deepEqual(playerKeys(), []);
  server.found[GAP] = 2;
  await shareLessons();
  assert.deepEqual([here(), sent], [2, []]);
});

test("steps found without the server, or in release 1.1.0, are sent once", async () => {
  write("lessons", { found: { [GAP]: 1 } });
  isDown = true;
  await findSteps(2);
  isDown = false;
  await shareLessons();
  await shareLessons();
  assert.deepEqual([here(), sent], [3, [{ [GAP]: 3 }]]);
});

test("a reset elsewhere clears old steps here, sent or not, and new ones count", async () => {
  await findSteps(2);
  isDown = true;
  await findSteps(1);
  [server, sent, isDown] = [{ found: {}, resets: { [GAP]: 1 } }, [], false];
  await shareLessons();
  assert.deepEqual([here(), sent], [0, []]);
  await findSteps(1);
  assert.deepEqual([here(), sent], [1, [{ [GAP]: 1 }]]);
});

test("what the server has forgotten stays here, and only an import sends it again", async () => {
  await findSteps(2);
  [server, sent] = [{ found: {}, resets: {} }, []];
  await shareLessons();
  await findSteps(1);
  assert.deepEqual([here(), sent], [3, [{ [GAP]: 1 }]]);
  await prepareImport(exportLessons())();
  assert.deepEqual([here(), server.found], [3, { [GAP]: 3 }]);
});

test("an import outlasts a reset that this browser had not heard of", async () => {
  server.resets[GAP] = 1;
  await prepareImport({ found: { [GAP]: 3 } })();
  assert.deepEqual([here(), server.found], [3, { [GAP]: 3 }]);
  assert.throws(() => prepareImport({ found: { [GAP]: -1 } }), /damaged/);
});

test("a reset is of one game, and needs the server", async () => {
  write("lessons", { found: { [GAP]: 3, "kurodoko/rules": 1 }, unsent: {} });
  isDown = true;
  await assert.rejects(resetLessons("yakazu"));
  assert.equal(here(), 3);
  isDown = false;
  await resetLessons("yakazu");
  assert.deepEqual(exportLessons(), { found: { "kurodoko/rules": 1 } });
});
