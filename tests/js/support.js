// Import this before any module of static/js. It gives them the real catalogue's messages, which
// in a browser come with the bundle.

import { execFileSync } from "node:child_process";

import { addMessages } from "../../static/js/core/messages.js";

const printMessages = () =>
  execFileSync(".venv/bin/python", ["-m", "tests.js.messages"], {
    cwd: new URL("../..", import.meta.url),
    encoding: "utf8",
  });

// test_node.py reads the catalogue once for all the files.
addMessages(...JSON.parse(process.env.YAKAZU_TEST_MESSAGES ?? printMessages()));

/** Random choices that are the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  /** A whole number from 0 to limit - 1. */
  const below = (limit) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 8) % limit;
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** Calls `check(random)` once for each seed, and names the seed that fails. */
export function forSeeds(count, check) {
  for (let seed = 0; seed < count; seed++) {
    try {
      check(seeded(seed));
    } catch (cause) {
      throw new Error(`Seed ${seed} fails.`, { cause });
    }
  }
}
