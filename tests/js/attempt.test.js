import { forSeeds } from "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

const { NEW_PAGE, awaitsFinish, holdsRank, isLost, newSaved, next, savedPart, whyUnranked } =
  await import("../../static/js/solve/state.js");
const { resultText, standingText } = await import("../../static/js/solve/text.js");

const PUZZLE = "yakazu/3x3:0d2b0";
const MOVES = [[5, 1, 2]];

/** One browser with two tabs, and as much of a server as decides a rank. */
class World {
  now = 0;
  stored = null;
  tabs = [NEW_PAGE, NEW_PAGE];
  server = null;
  name = null;
  serial = 0;
  /** Whether the server has changed the attempt without this browser's asking. */
  isStale = false;

  at(tab) {
    return this.stored && { ...this.tabs[tab], ...JSON.parse(this.stored) };
  }

  record(tab, event) {
    const after = next(this.at(tab), { ...event, puzzle: PUZZLE, now: this.now });
    this.stored = after && JSON.stringify(savedPart(after));
    this.tabs[tab] = after ?? NEW_PAGE;
    if (!after) this.tabs = [NEW_PAGE, NEW_PAGE];
  }

  begin(ticket, cause = null) {
    const fresh = { id: `id${this.serial++}`, ticket, cause, began: this.now, assisted: false };
    return (this.server ??= { ...fresh, result: null });
  }

  reason(ticket) {
    if (this.server.assisted) return "assisted";
    return ticket && ticket === this.server.ticket ? null : "interrupted";
  }

  serverState(ticket) {
    if (!this.server) return null;
    const { id, cause, assisted, result, began } = this.server;
    const reason = this.reason(ticket);
    return { id, cause, assisted, result, reason, chart: null, elapsed_ms: this.now - began };
  }
}

const EVENTS = {
  start(world, tab) {
    if (world.stored) return;
    const ticket = `ticket${world.serial++}`;
    world.begin(ticket);
    world.record(tab, {
      type: "started",
      ticket,
      serverState: world.serverState(ticket),
      context: {},
    });
  },
  startOffline: (world, tab) => world.record(tab, { type: "seen", cause: "offline" }),
  print(world, tab) {
    world.begin(null, "printed");
    world.record(tab, { type: "synced", serverState: world.serverState() });
  },
  reload: (world, tab) => (world.tabs[tab] = NEW_PAGE),
  goToNext: (world, tab) => world.record(tab, { type: "left" }),
  help(world, tab) {
    if (!world.begin(null).result) world.server.assisted = true;
    world.record(tab, { type: "helped" });
  },
  openPosition: (world, tab, { pick }) =>
    world.record(tab, { type: "positionOpened", solves: pick([true, false]) }),
  solve: (world, tab) => world.record(tab, { type: "solved", moves: MOVES, elapsed: world.now }),
  failToSend: (world, tab) => world.record(tab, { type: "delayed" }),
  send(world, tab) {
    if (!world.at(tab)?.unsent || isLost(world.at(tab))) return;
    if (world.at(tab).id !== world.server?.id) {
      world.begin(null, world.at(tab).cause);
      world.record(tab, { type: "synced", serverState: world.serverState() });
    }
    const { unsent, ticket, imported, assisted } = world.at(tab);
    if (!unsent) return;
    const reason = assisted ? "assisted" : world.reason(imported ? null : ticket);
    const time_ms = reason === "assisted" ? null : world.now - world.server.began;
    world.server.result ??= { ranked: !reason, reason, time_ms, name: null, place: 1 };
    world.record(tab, { type: "judged", result: world.server.result, context: {} });
  },
  importFile(world, tab, { pick }) {
    const result = pick([null, { ranked: true, reason: null, time_ms: 1, name: "Eve", place: 1 }]);
    const saved = { ...newSaved(PUZZLE, 0), id: "theirs", result, unsent: pick([null, MOVES]) };
    world.record(tab, { type: "restored", saved });
  },
  refresh(world, tab) {
    world.record(tab, {
      type: "synced",
      serverState: world.serverState(),
      context: { player: world.name },
    });
    world.isStale = false;
    const { result } = world.server ?? {};
    if (result) assert.deepEqual(world.at(tab).result, result, "the server's result stands");
    else assert.ok(!world.at(tab)?.result?.ranked, "nothing is ranked that the server lacks");
  },
  renameElsewhere(world) {
    world.name = `name${world.serial++}`;
    const { result } = world.server ?? {};
    if (result?.ranked) world.server.result = { ...result, name: world.name };
  },
  mergeElsewhere(world, tab, { pick }) {
    [world.server, world.isStale] = [null, true];
    world.begin("another browser's").assisted = pick([true, false]);
  },
  forgetElsewhere: (world) => ([world.server, world.isStale] = [null, true]),
  forgetHere(world, tab) {
    world.server = null;
    world.record(tab, { type: "removed" });
  },
};

test("whatever happens in whatever order, the page promises only what the server will give", () => {
  const reached = new Set();
  forSeeds(1500, (random) => {
    const world = new World();
    for (let step = 0; step < 14; step++) {
      const [name, tab] = [
        random.pick(step ? Object.keys(EVENTS) : ["start", "print"]),
        random.below(2),
      ];
      const before = [world.at(0), world.at(1)];
      world.now += 1 + random.below(5000);
      EVENTS[name](world, tab, random);

      assert.doesNotMatch(world.stored ?? "", /ticket/, "a ticket is never stored");
      assert.ok([0, 1].filter((each) => world.at(each)?.ticket).length < 2);
      before.forEach((was, each) => {
        const now = world.at(each);
        if (!now) return assert.ok(!was || name === "forgetHere", "only forgetting removes it");
        const promises = holdsRank(now, world.now) && !world.isStale;
        if (promises) assert.equal(world.reason(now.ticket), null, `${name}: a false promise`);
        if (was && !was.ticket) assert.equal(now.ticket, null, `${name}: a ticket came back`);
        if (was?.assisted && !now.result) assert.ok(now.assisted, `${name}: help was forgotten`);
        if (was?.result && !world.server?.result)
          assert.equal(now.result.time_ms, was.result.time_ms, `${name}: a first time changed`);
        if (was?.unsent && !now.unsent)
          assert.ok(world.server.result, `${name}: a finish was lost`);
        if (now.result?.ranked && !was?.result?.ranked) assert.ok(world.server.result.ranked);
        reached.add(now.result?.ranked ? "ranked" : whyUnranked(now, world.now));
      });
    }
  });
  const expected = ["ranked", null, "assisted", "interrupted", "offline", "printed", "imported"];
  for (const state of [...expected, "restored", "forgotten"]) assert.ok(reached.has(state), state);
});

const running = { ...newSaved(PUZZLE, 0), ...NEW_PAGE, id: "id", ticket: "ticket" };
const after = (attempt, event) => next(attempt, { ...event, puzzle: PUZZLE, now: 0 });

test("each way of being unranked has a sentence of its own", () => {
  const causes =
    "offline printed exported checked authored turned restored forgotten elsewhere".split(" ");
  const ways = [
    {},
    { assisted: true },
    { ticket: null },
    { ticket: null, heldElsewhere: true },
    { imported: true },
    ...causes.map((cause) => ({ ticket: null, cause })),
    ...["several", "unsolvable", "too_hard", "no_moves"].map((flaw) => ({ flaw })),
  ];
  const sentences = ways.map((way) => standingText({ ...running, ...way }, 0));
  sentences.push(standingText(running, 86_400_000), standingText({ ...running, flaw: "?" }, 0));
  assert.equal(new Set(sentences).size, sentences.length, sentences.join("\n"));
});

test("a finish keeps the reason that the attempt had", () => {
  const judged = { type: "judged", result: { ranked: false, reason: "interrupted", time_ms: 9 } };
  const said = (way) => resultText(after({ ...running, ...way }, judged), String).join("");
  assert.match(said({ cause: "offline" }), /started it without the server/);
  assert.match(said({ imported: true }), /a link or a file/);
  assert.match(said({}), /left or reloaded/);
});

test("a place is never called the best, or still held, on the browser's word alone", () => {
  const result = { ranked: true, reason: null, time_ms: 9, name: "Ada", place: 1 };
  const said = (more) => resultText({ ...running, result, ...more }, String).join("");
  const heard = { synced: true, best: { name: "Ada", time_ms: 9 } };
  assert.equal(said({ ...heard, compared: "fastest" }), "The best time is yours, Ada.");
  for (const compared of ["", "alone", "behind"]) {
    assert.doesNotMatch(said({ ...heard, compared }), /best/);
    assert.doesNotMatch(said({ ...heard, compared, result: { ...result, name: null } }), /fastest/);
  }
  assert.match(said({}), /when this browser last heard/);
  assert.match(said({ ...heard, result: { ...result, hidden: true } }), /out of its table/);
});

test("an attempt that is new to this browser was begun in another, unless by its own start", () => {
  const serverState = { id: "id", cause: null, result: null, elapsed_ms: 5, reason: "interrupted" };
  const second = after(null, { type: "synced", serverState });
  assert.match(standingText(second, 5), /another browser, and can rank only there/);
  assert.match(standingText(second, 86_400_000), /^Unranked/);
  const started = { type: "started", ticket: "ticket", serverState, context: {} };
  assert.equal(whyUnranked(after(null, started), 5), "elsewhere");
  const own = { ...started, serverState: { ...serverState, reason: null } };
  for (const before of [null, second]) assert.ok(holdsRank(after(before, own), 5));
});

test("a start that was made offline is not taken for a lost one", () => {
  const offline = after(null, { type: "seen", cause: "offline" });
  assert.ok(!isLost(after(offline, { type: "synced", serverState: null })));
});

test("a solve that the server has forgotten keeps its time, and waits for the player's say", () => {
  const result = { ranked: true, reason: null, time_ms: 9, name: "Ada", place: 1 };
  assert.ok(!awaitsFinish({ ...running, result }));
  const forgotten = after({ ...running, result }, { type: "synced", serverState: null });
  assert.deepEqual(forgotten.result, { ranked: false, reason: "interrupted", time_ms: 9 });
  const again = after(forgotten, { type: "solved", moves: MOVES, elapsed: 500 });
  assert.deepEqual([again.unsent, again.result.time_ms], [MOVES, 9]);
  const printed = { id: "other", cause: "printed", result: null, chart: null, elapsed_ms: 0 };
  assert.ok(isLost(again) && isLost(after(again, { type: "synced", serverState: printed })));
  assert.ok(!isLost(after(again, { type: "kept" })));
});
