import { clearStorage } from "./page.js";
import { Player } from "./playing.js";

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";

import { language } from "../../static/js/core/messages.js";
import { changed } from "../../static/js/core/position.js";
import { askedAbout, changesOf } from "../../static/js/core/steps.js";
import { answersFrom } from "../../static/js/solve/pack-help.js";
import { addOne, tidy, unbegun } from "../../static/js/solve/pack.js";
import { startPacked } from "../../static/js/solve/start.js";
import { attemptAt, record } from "../../static/js/solve/store.js";
import { keysUnder, write } from "../../static/js/storage/storage.js";

const chartFile = (path) =>
  JSON.parse(readFileSync(new URL(`../../charts/${path}.json`, import.meta.url), "utf8"));

/** A chart with its proof stands in for a practice board. */
function practice(name, number) {
  const player = new Player(`${name}/${chartFile(`${name}/index`).charts[number - 1].id}`);
  const proof = chartFile(`${name}/proofs/${number}`).steps;
  const steps = proof.map((step) => ({ entries: [], strikes: [], notes: [], ...step }));
  const solution = player.board.givens.map(() => 0);
  for (const [cell, entry] of steps.flatMap((step) => step.entries)) solution[cell] = entry;
  const hint = () =>
    answersFrom(player.game, player.board, { solution, steps }, askedAbout(player.history.position))
      .hint;
  return { player, solution, steps, hint };
}

for (const name of ["yakazu", "kurodoko"]) {
  test(`stored hints finish the hardest ${name}, whatever right moves are made between`, () => {
    for (let number = 141; number <= 160; number++) {
      const { player, solution, steps, hint } = practice(name, number);
      const given = new Set();
      for (let answer; (answer = hint()).kind === "step";) {
        assert.ok(!given.has(answer.step), `${number} repeats a step`);
        given.add(answer.step);
        const { position } = player.history;
        const own = (given.size * 7) % solution.length;
        const ahead = number % 2 && solution[own] ? [[own, solution[own], 0]] : [];
        player.goTo(changed(position, [...changesOf(position, answer.step), ...ahead]));
      }
      assert.ok(player.verdict().solved && given.size <= steps.length, String(number));
    }
  });
}

test("a stray note does not pass for a step that strikes numbers", () => {
  const { player, steps, hint } = practice("yakazu", 150);
  const at = steps.findIndex((step) => step.strikes.length);
  const entered = steps.slice(0, at).flatMap((step) => step.entries.map((mark) => [...mark, 0]));
  const stray = steps[at].strikes.map(([cell]) => [cell, 0, 1 << 6]);
  player.goTo(changed(player.history.position, [...entered, ...stray]));
  assert.equal(hint().step, steps[at]);
});

test("a mistake comes before any step", () => {
  const { player, solution, hint } = practice("kurodoko", 150);
  const cell = solution.indexOf(2);
  player.does({ type: "press", cells: [cell] });
  assert.deepEqual([hint().kind, hint().cells], ["mistake", [cell]]);
});

let made = 0;
const newBoard = (size = "9x6") => `kurodoko/${size}:${++made}`;
const begin = (reference, chart) =>
  record(newBoard("5x5"), { type: "seen", cause: "offline", reference, chart });
const stored = (reference, more) => {
  write(`pack.${reference}`, { puzzle: newBoard(), solution: [], steps: [], language, ...more });
  return reference;
};

beforeEach(() => {
  clearStorage();
  Object.defineProperty(globalThis, "navigator", {
    value: { onLine: true, serviceWorker: { controller: {} } },
    configurable: true,
  });
  globalThis.matchMedia = () => ({ matches: false });
});

test("one chart asks for no pack, and a second for one kind", () => {
  begin("kurodoko/1", { grade: "easy" });
  assert.deepEqual(tidy("kurodoko"), []);
  begin("kurodoko/2", { grade: "easy" });
  assert.deepEqual([tidy("kurodoko"), tidy("yakazu")], [["kurodoko/5x5-easy"], []]);
});

test("the pack follows the latest kinds dealt, and keeps a board that is in play", (context) => {
  context.mock.timers.enable({ apis: ["Date"] });
  const inPlay = stored("kurodoko/7x7#1");
  assert.equal(attemptAt(startPacked(inPlay)).cause, "packed");
  stored("kurodoko/7x7#2");
  stored("kurodoko/9x6#1", { language: "fr" });
  const kept = [1, 2, 3].map((seed) => stored(`kurodoko/12x8#${seed}`));
  for (const kind of ["9x6", "12x8", "9x6-hard", "30x30"]) {
    context.mock.timers.tick(1000);
    begin(`kurodoko/${kind}#a`);
  }
  assert.deepEqual(tidy("kurodoko"), ["kurodoko/9x6-hard", "kurodoko/9x6"]);
  assert.deepEqual([keysUnder("pack."), unbegun("kurodoko")], [[inPlay, ...kept], kept]);
});

test("crux boards fill the place of expert ones", () => {
  begin("kurodoko/12x8-expert#a");
  const kept = [1, 2, 3].map((seed) => stored(`kurodoko/12x8-crux#${seed}`));
  assert.deepEqual([tidy("kurodoko"), unbegun("kurodoko")], [[], kept]);
});

test("it fills to three, and keeps nothing that arrives after the player has changed", async () => {
  let onAsk = () => {};
  globalThis.fetch = async () => {
    onAsk();
    const board = { reference: `kurodoko/9x6#${++made}`, puzzle: newBoard() };
    return Response.json({ ...board, solution: [], steps: [] });
  };
  begin("kurodoko/9x6#a");
  while (await addOne("kurodoko"));
  assert.equal(unbegun("kurodoko").length, 3);

  startPacked(unbegun("kurodoko")[0]);
  onAsk = () => write("turn", { place: "1" });
  assert.equal(await addOne("kurodoko"), false);
  assert.equal(unbegun("kurodoko").length, 2);
});
