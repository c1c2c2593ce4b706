import assert from "node:assert/strict";
import { test } from "node:test";

import { addMessages, rich, t } from "../../static/js/core/messages.js";

addMessages("en-GB", {
  plain: "Plain.",
  value: ["By ", ["who"], "."],
  choice: [["count", { 0: "none", one: "one cell", other: [["count"], " cells"] }, "other"]],
});

test("values fill a message, and a list reads as one", () => {
  assert.equal(t("plain"), "Plain.");
  assert.equal(t("value", { who: "Ada" }), "By Ada.");
  assert.equal(t("value", { who: [1, 2, 4] }), "By 1, 2 and 4.");
});

test("a choice takes the exact variant, then the plural one, then the default", () => {
  const texts = [0, 1, 2, "some"].map((count) => t("choice", { count }));
  assert.deepEqual(texts, ["none", "one cell", "2 cells", "some cells"]);
});

test("a rich message keeps an element whole", () => {
  const who = { nodeName: "BDI" };
  assert.deepEqual(rich("value", { who }), ["By ", who, "."]);
});
