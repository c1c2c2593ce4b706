import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { Clock, timeText } from "../../static/js/core/time.js";

test("a time is cut, never rounded up, and shows hours only when it has them", () => {
  for (const [ms, text, tenths] of [
    [0, "0:00", "0:00.0"],
    [59_999, "0:59", "0:59.9"],
    [247_150, "4:07", "4:07.1"],
    [3_599_999, "59:59", "59:59.9"],
    [3_600_000, "1:00:00", "1:00:00.0"],
    [360_247_000, "100:04:07", "100:04:07.0"],
  ]) {
    assert.deepEqual([timeText(ms), timeText(ms, true)], [text, tenths]);
  }
});

test("the clock runs on steady time, and reports once how far the wall clock has parted", ({
  mock,
}) => {
  let [steady, wall] = [500, 1e12];
  mock.method(performance, "now", () => steady);
  mock.method(Date, "now", () => wall);
  const clock = new Clock(1000);
  for (const [steadily, onTheWall, elapsed, drift] of [
    [250, 250, 1250, 0],
    [0, 1999, 1250, 0],
    [0, 1, 1250, 2000],
    [50, 50, 1300, 0],
    [100, -4900, 1400, -5000],
  ]) {
    [steady, wall] = [steady + steadily, wall + onTheWall];
    assert.deepEqual([clock.takeDrift(), clock.elapsed], [drift, elapsed]);
  }
});
