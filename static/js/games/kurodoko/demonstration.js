// "Watch how to play", on this board:     2 . . .      2 . # .
//                                         . . . .      # . . .
//                                         . 7 . .      . 7 . .
//                                         3 . . 4      3 . # 4

/** @import {Action} from "../../core/actions.js" */

/** @type {(cell: number) => Action} */
const tap = (cell) => ({ type: "press", cells: [cell] });

/** @type {(...cells: number[]) => Action} */
const dot = (...cells) => ({ type: "press", cells, shifted: true });

/** @type {import("../game.js").Demonstration} */
export const demonstration = {
  id: "4x4:2h7b3b4",
  script: [
    {
      say: "Each number tells how many white cells it sees along its row and column, counting itself. This 7 needs all that it can see.",
      actions: [tap(9)],
    },
    {
      say: "So those cells stay white. Dots are your notes for that: right-click, or switch to Dot and tap or drag.",
      actions: [dot(1, 5, 13, 8, 10, 11), tap(9)],
    },
    {
      say: "The 2 now sees itself and one dot. That is enough, so tap to shade the cells that end its view.",
      actions: [tap(2), tap(4), tap(0)],
    },
    {
      say: "Try shading the corner as well. It turns red: two shaded cells may never touch.",
      actions: [tap(3)],
    },
    { say: "No harm done. Undo takes it back.", actions: [{ type: "undo" }] },
    {
      say: "The neighbours of a shaded cell stay white. And since all white cells must join up, so does the cell below the corner.",
      actions: [dot(3, 6, 7)],
    },
    {
      say: "Now the 4 sees four cells up its column, so its view to the left must end at once.",
      actions: [tap(14), tap(15)],
    },
    {
      say: "Every number is satisfied and the white cells are joined: the board is won. Your turn.",
    },
  ],
};
