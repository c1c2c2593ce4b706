// "Watch how to play", on this board:     # . .      # 2 1
//                                         . . 2      1 3 2
//                                         . . #      2 1 #

/** @import {Action} from "../../core/actions.js" */

/** @type {(cell: number) => Action} */
const select = (cell) => ({ type: "press", cells: [cell] });

/** @type {(number: number, shifted?: boolean) => Action} */
const type = (number, shifted) => ({ type: "digit", number, shifted });

/** @type {import("../game.js").Demonstration} */
export const demonstration = {
  id: "3x3:0d2b0",
  script: [
    {
      say: "A run is a line of white cells between walls or edges. A run of three holds 1, 2 and 3, in any order.",
      actions: [select(4)],
    },
    {
      say: "The right-hand run has two cells and already holds a 2, so select its other cell and enter 1.",
      actions: [select(2), type(1)],
    },
    { say: "Now the top run lacks only a 2.", actions: [select(1), type(2)] },
    {
      say: "Not sure yet? Switch to Notes, or hold Shift, and pencil in what could fit: here 1 or 3.",
      actions: [select(4), type(1, true), type(3, true)],
    },
    {
      say: "Try a 3 on the left. It turns red: its run down has only two cells, so 3 is too large.",
      actions: [select(3), type(3)],
    },
    { say: "No harm done. Undo takes it back.", actions: [{ type: "undo" }] },
    { say: "So that cell is 1, and the note 1 beside it clears itself.", actions: [type(1)] },
    { say: "That leaves 3 for the middle.", actions: [select(4), type(3)] },
    {
      say: "Each remaining run lacks one number. With every run right, the chart is won.",
      actions: [select(6), type(2), select(7), type(1)],
    },
    { say: "Your turn." },
  ],
};
