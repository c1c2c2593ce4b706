import { readId, writeId } from "../../core/board.js";
import { looks, remark } from "./looks.js";
import { enter, respond } from "./moves.js";
import { railNumbers, unfinished, violations } from "./rules.js";

/** @type {import("../game.js").Game} */
export const game = {
  name: "yakazu",
  title: "Yakazu",
  topValue: 9,
  modes: ["Numbers", "Notes"],
  entryName: String,
  paints: false,
  rules: {
    repeat: { flag: "wrong", sentence: "A number stands twice in one run." },
    too_large: { flag: "wrong", sentence: "A number is too large for its run." },
  },
  readBoard: (id) => readId(id, /\d/),
  boardId: (board) => writeId(board, ""),
  violations,
  unfinished,
  railNumbers,
  respond,
  enter,
  looks,
  remark,
};
