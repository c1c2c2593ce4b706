import { readId, writeId } from "../../core/board.js";
import { entryName, looks, remark } from "./looks.js";
import { enter, respond } from "./moves.js";
import { unfinished, violations } from "./rules.js";

/** @type {import("../game.js").Game} */
export const game = {
  name: "kurodoko",
  title: "Kurodoko",
  topValue: 2,
  modes: ["Shade", "Dot"],
  entryName,
  paints: true,
  rules: {
    touching: { flag: "wrong", sentence: "Two shaded cells touch." },
    cut_off: { flag: "cut", sentence: "Some white cells are cut off from the rest." },
    sees_too_few: { flag: "wrong", sentence: "A clue can no longer see enough cells." },
    sees_too_many: { flag: "wrong", sentence: "A clue already sees too many cells." },
  },
  readBoard: (id) => readId(id, /\d+_?/),
  boardId: (board) => writeId(board, "_"),
  violations,
  unfinished,
  railNumbers: () => [],
  respond,
  enter,
  looks,
  remark,
};
