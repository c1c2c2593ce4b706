// A game in play with no page, and its board as text.

import "./support.js";

import { readdirSync } from "node:fs";

import { DIRECTIONS } from "../../static/js/core/board.js";
import { GameState } from "../../static/js/core/game-state.js";
import { numbersIn } from "../../static/js/core/position.js";
import { loadGame } from "../../static/js/games/game.js";

const folders = readdirSync(new URL("../../static/js/games", import.meta.url), {
  withFileTypes: true,
});
export const GAMES = await Promise.all(
  folders.filter((entry) => entry.isDirectory()).map(({ name }) => loadGame(name)),
);
export const gameNamed = (name) => GAMES.find((game) => game.name === name);

//  # . .     # 2 1
//  . . 2     1 3 2
//  . . #     2 1 #
export const YAKAZU = "yakazu/3x3:0d2b0";

//  2 . . .     2 . # .
//  . . . .     # . . .
//  . 7 . .     . 7 . .
//  3 . . 4     3 . # 4
export const KURODOKO = "kurodoko/4x4:2h7b3b4";

const SETTINGS = {
  entry: "cell",
  lightRuns: true,
  lightEqual: true,
  tidyNotes: true,
  sightLines: true,
  dimSatisfied: true,
  autoDot: false,
};

export const press = (...cells) => ({ type: "press", cells });
export const digit = (number) => ({ type: "digit", number });
export const selects = (...cells) => ({ ...press(...cells), selects: true });
export const shifted = (action) => ({ ...action, shifted: true });
export const [UP, LEFT, RIGHT, DOWN] = DIRECTIONS.map(([dx, dy]) => ({ type: "step", dx, dy }));

/** An action that needs only its type may be given as that. */
export const actionOf = (action) => (typeof action === "string" ? { type: action } : action);

export class Player extends GameState {
  constructor(reference, settings = {}, now = () => 0) {
    const [name, id] = reference.split("/");
    const game = gameNamed(name);
    super(game, game.readBoard(id), { ...SETTINGS, ...settings }, now);
  }

  does(...actions) {
    for (const action of actions) this.act(actionOf(action));
    return this;
  }

  get looks() {
    return this.game.looks(this.scene);
  }

  get remark() {
    return this.game.remark(this.scene);
  }

  flagged(flag) {
    return this.looks.flatMap(({ flags }, cell) => (flags.split(" ").includes(flag) ? cell : []));
  }

  /** The board as text: numbers, `#` for dark, `o` for a dot, notes in brackets. */
  get marks() {
    const [dark, dots] = [this.flagged("dark"), this.flagged("dot")];
    const markOf = ({ text, notes }, cell) => {
      if (dark.includes(cell)) return "#";
      if (dots.includes(cell)) return "o";
      return notes ? `(${numbersIn(notes).join("")})` : text || ".";
    };
    return this.looks.map(markOf).join("");
  }
}

/** Any action that an input can send to a board. */
export function anyAction({ below, pick }, board) {
  const cell = () => below(board.givens.length);
  const named = [
    "primary",
    "secondary",
    "alternate",
    "mode",
    "erase",
    "undo",
    "undo",
    "redo",
    "nextEmpty",
    "colour",
    "fillNotes",
  ];
  const action = pick([
    press(cell()),
    selects(cell()),
    press(cell(), cell(), cell()),
    { ...digit(below(10)), onRail: !below(4) },
    digit(1 + below(3)),
    pick([UP, LEFT, RIGHT, DOWN]),
    { type: pick(named) },
    { type: pick(named) },
    { ...pick([UP, LEFT, RIGHT, DOWN]), type: "jump", number: 3 },
    { type: "brush", number: below(2) * below(4) },
  ]);
  return below(3) ? action : shifted(action);
}

/** A player of either game, with any settings, after some random actions. */
export function anyPlayer(random, actions = 40) {
  const settings = {
    entry: random.pick(["cell", "number"]),
    tidyNotes: !random.below(2),
    autoDot: !random.below(2),
  };
  // The clock is fractional and jumps about, as one corrected by the server does.
  const player = new Player(random.pick([YAKAZU, KURODOKO]), settings, () => random.below(1e6) / 7);
  while (actions--) player.act(anyAction(random, player.board));
  return player;
}
