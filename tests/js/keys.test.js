import assert from "node:assert/strict";
import { test } from "node:test";

import { actionOf } from "../../static/js/input/keys.js";

/** The action in words. `held` lists the modifiers. */
function meaning(code, key, held, shortcuts = true) {
  const [shiftKey, ctrlKey, metaKey, altKey, isComposing, numLock] =
    "shift ctrl cmd alt composing numlock".split(" ").map((name) => held.includes(name));
  const event = { code, key, shiftKey, ctrlKey, metaKey, altKey, isComposing };
  const action = actionOf({ ...event, getModifierState: () => numLock }, shortcuts);
  if (!action) return "nothing";
  const { type, number, shifted, zooms, dx, dy } = action;
  if (type === "digit") return `${shifted ? "note " : ""}${number}${zooms ? ` or ${zooms}` : ""}`;
  const way = dx || dy ? ` ${dx * (number ?? 1)},${dy * (number ?? 1)}` : "";
  return `${shifted ? "shifted " : ""}${type}${way}`;
}

const LAYOUTS = {
  QWERTY: [
    ["Digit2", "2", "", "2"],
    ["Digit2", "@", "shift", "note 2"],
    ["Digit2", "2", "ctrl", "nothing"],
    ["Digit2", "2", "alt", "nothing"],
    ["Digit2", "2", "composing", "nothing"],
    ["KeyZ", "Z", "cmd shift", "redo"],
    ["KeyY", "y", "ctrl", "redo"],
    ["KeyY", "y", "cmd", "nothing"],
    ["KeyE", "e", "", "nextEmpty"],
    ["KeyE", "E", "shift", "shifted nextEmpty"],
    ["Minus", "-", "", "zoomOut"],
    ["ArrowLeft", "ArrowLeft", "shift", "shifted step -1,0"],
    ["KeyW", "w", "", "step 0,-1"],
    ["KeyD", "D", "shift", "shifted step 1,0"],
    ["KeyS", "s", "ctrl", "nothing"],
    ["KeyJ", "j", "", "jump -3,0"],
    ["KeyL", "l", "ctrl", "nothing"],
    ["ArrowDown", "ArrowDown", "ctrl", "jump 0,3"],
    ["ArrowLeft", "ArrowLeft", "cmd", "nothing"],
    ["ArrowLeft", "ArrowLeft", "alt", "nothing"],
    ["End", "End", "", "jump 64,0"],
    ["PageUp", "PageUp", "ctrl", "nothing"],
    ["Tab", "Tab", "", "nothing"],
  ],
  "a numpad": [
    ["Numpad2", "2", "numlock", "2"],
    ["Numpad2", "2", "shift", "note 2"],
    ["Numpad2", "ArrowDown", "numlock", "note 2"],
    ["Numpad2", "ArrowDown", "", "step 0,1"],
    ["NumpadDecimal", ",", "numlock", "nextEmpty"],
    ["NumpadDecimal", "Delete", "", "erase"],
  ],
  QWERTZ: [
    ["KeyY", "z", "", "undo"],
    ["Digit1", "+", "shift", "note 1 or zoomIn"],
  ],
  AZERTY: [
    ["Digit2", "2", "shift", "2"],
    ["Digit2", "é", "", "note 2"],
    ["Digit6", "-", "", "note 6 or zoomOut"],
    ["KeyW", "z", "ctrl", "undo"],
    ["KeyW", "z", "", "undo"],
    ["KeyI", "i", "", "jump 0,-3"],
  ],
  Czech: [
    ["Digit1", "+", "", "note 1 or zoomIn"],
    ["Digit1", "1", "shift", "1"],
  ],
  "Programmer Dvorak": [["Digit2", "7", "shift", "7"]],
  "Turkish F": [["KeyE", "ğ", "", "nothing"]],
  Russian: [
    ["KeyZ", "я", "ctrl", "undo"],
    ["KeyZ", "Я", "ctrl shift", "redo"],
    ["KeyA", "ф", "", "step -1,0"],
    ["KeyN", "т", "", "mode"],
    ["Digit3", "№", "shift", "note 3"],
  ],
  Greek: [["KeyH", "η", "", "hint"]],
  Persian: [
    ["Digit2", "۲", "", "2"],
    ["Digit2", "٬", "shift", "note 2"],
    ["Slash", "؟", "shift", "controls"],
  ],
  Hindi: [
    ["Digit9", "९", "", "9"],
    ["KeyZ", "\u0946", "", "undo"],
  ],
  Thai: [["Digit2", "๑", "shift", "1"]],
  "an on-screen keyboard": [
    ["", "5", "", "5"],
    ["", "٠", "", "0"],
    ["", "５", "", "5"],
  ],
};

for (const [layout, presses] of Object.entries(LAYOUTS)) {
  test(`the keys of ${layout}`, () => {
    for (const [code, key, held, expected] of presses)
      assert.equal(meaning(code, key, held), expected, `${held} ${key}`);
  });
}

test("without shortcuts, letters and signs do nothing, and the rest still work", () => {
  const presses = [
    ["KeyZ", "я", ""],
    ["KeyZ", "я", "ctrl"],
    ["Digit6", "-", ""],
    ["Delete", "Delete", ""],
    ["KeyW", "w", ""],
    ["Home", "Home", ""],
  ];
  assert.deepEqual(
    presses.map((press) => meaning(...press, false)),
    ["nothing", "undo", "note 6", "erase", "nothing", "jump -64,0"],
  );
});
