import assert from "node:assert/strict";
import { mock, test } from "node:test";

const SCOPE = "https://library.test/";
const KEPT_PATHS = ["offline", "kurodoko", "kurodoko/offline", "kurodoko/tools"];
const listeners = {};
/** What the server will answer, once it is told to. */
let answers = [];

Object.assign(globalThis, {
  KEPT: { release: "abc", games: ["kurodoko"] },
  location: { search: "?language=en" },
  self: {
    registration: { scope: SCOPE },
    addEventListener: (type, listener) => (listeners[type] = listener),
  },
  caches: {
    async match(url) {
      const path = url.slice(SCOPE.length);
      return KEPT_PATHS.includes(path) ? `kept ${path}` : undefined;
    },
  },
  fetch: () => new Promise((resolve) => answers.push(resolve)),
});
await import("../../static/js/service-worker.js");

/** What is shown when the server takes five seconds. */
async function shownFor(path, mode = "navigate") {
  const settle = () => new Promise(setImmediate);
  mock.timers.enable({ apis: ["setTimeout"] });
  answers = [];
  let shown = "the server's";
  const request = { url: SCOPE + path, method: "GET", mode };
  listeners.fetch({ request, waitUntil() {}, respondWith: (reply) => (shown = reply) });
  await settle();
  mock.timers.tick(5000);
  await settle();
  for (const answer of answers) answer(new Response());
  mock.timers.reset();
  return typeof (await shown) === "string" ? shown : "the server's";
}

test("only a puzzle's address gets the kept play page from a slow server", async () => {
  for (const path of ["kurodoko/17", "kurodoko/9x6?seed=1", "kurodoko/2026-12-25"])
    assert.equal(await shownFor(path), "kept kurodoko/offline");
  for (const path of ["kurodoko/run", "kurodoko/rated", "kurodoko/learn/satisfied", "r/123456", ""])
    assert.equal(await shownFor(path), "the server's", path);
});

test("a language link waits for the server", async () => {
  assert.equal(await shownFor("kurodoko"), "kept kurodoko");
  for (const path of ["kurodoko?lang=fr", "kurodoko/9x6?seed=1&lang=ja"])
    assert.equal(await shownFor(path), "the server's", path);
});

test("a page gets the kept tools only if they are of its own edition", async () => {
  assert.equal(await shownFor("kurodoko/tools?for=/static/abc-en/", "cors"), "kept kurodoko/tools");
  assert.equal(await shownFor("kurodoko/tools?for=/static/new-en/", "cors"), "the server's");
});
