// How a Yakazu position looks, and how it is said aloud.

import { numbersIn } from "../../core/position.js";
import { WALL, lacking, numberAt, runsAt } from "./rules.js";

/** @import {Game, Scene} from "../game.js" */

const WAYS = ["across", "down"];

/** @type {Game["looks"]} */
export function looks(scene) {
  const { board, entries, notes, cursor, held, settings } = scene;
  const lit = new Set(settings.lightRuns ? runsAt(board)[cursor]?.flat() : []);
  const sought = settings.lightEqual ? held || numberAt(board, entries, cursor) : 0;
  return board.givens.map((given, cell) => {
    if (given === WALL) return { text: "", flags: "dark", label: "wall" };
    const number = numberAt(board, entries, cell);
    const flags = [
      given && "given",
      lit.has(cell) && "lit",
      number && number === sought && (held || cell !== cursor) && "equal",
    ];
    const runs = runsAt(board)[cell].map((run, way) =>
      run.length > 1 ? `run of ${run.length} ${WAYS[way]}` : `alone ${WAYS[way]}`,
    );
    return {
      text: number ? String(number) : "",
      notes: number ? 0 : notes[cell],
      flags: flags.filter(Boolean).join(" "),
      label: [contentOf(scene, cell), ...runs].join(", "),
    };
  });
}

/** @type {(scene: Scene, cell: number) => string} */
function contentOf({ board, entries, notes }, cell) {
  if (board.givens[cell]) return `fixed ${board.givens[cell]}`;
  if (entries[cell]) return String(entries[cell]);
  return notes[cell] ? `empty, notes ${numbersIn(notes[cell]).join(" ")}` : "empty";
}

/** @type {Game["remark"]} */
export function remark({ board, entries, cursor, settings }) {
  if (!settings.lightRuns || board.givens[cursor] === WALL) return "";
  const runs = runsAt(board)[cursor];
  return runs
    .map((run, way) => {
      const name = way ? "Down" : "Across";
      if (run.length < 2) return `${name}: one cell, no limit`;
      const missing = lacking(board, entries, run);
      return missing.length ? `${name} lacks ${missing.join(", ")}` : `${name} is complete`;
    })
    .join("\n");
}
