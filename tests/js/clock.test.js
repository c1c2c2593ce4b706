import "./support.js";

import assert from "node:assert/strict";
import { test } from "node:test";

import { timeText } from "../../static/js/core/time.js";
import { Clock } from "../../static/js/play/clock.js";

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

test("the clock runs on steady time, and says once that the wall clock has parted from it", ({
  mock,
}) => {
  let [steady, wall] = [500, 1e12];
  mock.method(performance, "now", () => steady);
  mock.method(Date, "now", () => wall);
  const clock = new Clock(1000);
  for (const [steadily, onTheWall, elapsed, drift] of [
    [250, 250, 1250, false],
    [0, 1999, 1250, false],
    [0, 1, 3250, true],
    [50, 50, 3300, false],
    [100, -4900, 3400, true],
  ]) {
    [steady, wall] = [steady + steadily, wall + onTheWall];
    assert.deepEqual([clock.hasDrifted(), clock.elapsed], [drift, elapsed]);
  }
});

test("a reading from the server is taken unless it has only been delayed", ({ mock }) => {
  mock.method(performance, "now", () => 0);
  const clock = new Clock(9000);
  const after = (reading) => (clock.sync(reading), clock.elapsed);
  assert.deepEqual([7500, 9001, 7500].map(after), [9000, 9001, 7500]);
});

test("a reading from before a sleep does not hide the sleep", ({ mock }) => {
  let wall = 1e12;
  mock.method(performance, "now", () => 0);
  mock.method(Date, "now", () => wall);
  const clock = new Clock(1000);
  wall += 180_000;
  clock.sync(5000);
  assert.deepEqual([clock.hasDrifted(), clock.elapsed], [true, 181_000]);
  clock.sync(185_000);
  assert.equal(clock.elapsed, 185_000);
});
