import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { command, dispatch } from "../../static/js/core/actions.js";

test("an action goes to the latest listener that takes it, and to no other", () => {
  const heard = [];
  command({ undo: () => heard.push("page undo"), hint: () => heard.push("page hint") });
  command({ undo: () => heard.push("dialog undo") });
  const taken = ["undo", "hint", "toString"].map((type) => dispatch({ type }));
  assert.deepEqual(taken, [true, true, false]);
  assert.deepEqual(heard, ["dialog undo", "page hint"]);
});
