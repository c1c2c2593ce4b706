import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { pagePath, parseReference } from "../../static/js/core/reference.js";

const CASES = JSON.parse(readFileSync(new URL("../data/references.json", import.meta.url), "utf8"));

test("references are read as the server reads them", () => {
  for (const { text, kind, size, level, style, small, path } of CASES) {
    const read = parseReference(text);
    assert.deepEqual([read?.kind ?? null, read?.size, read?.level], [kind, size, level], text);
    assert.equal(read?.style, style, text);
    assert.equal(Boolean(read?.small), Boolean(small), text);
    if (kind) assert.equal(pagePath(text), path);
  }
});
