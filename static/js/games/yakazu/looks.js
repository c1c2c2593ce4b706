// How a Yakazu position looks, and how it is said aloud.

import { asSeen, perBoard } from "../../core/board.js";
import { t } from "../../core/messages.js";
import { cachedPhrase, joinPhrases } from "../../core/phrases.js";
import { numbersIn } from "../../core/position.js";
import { WALL, lacking, numberAt, runsAt } from "./rules.js";

/** @import {Game, Scene} from "../game.js" */

const WAYS = ["across", "down"];

/** Not Intl's lists, which in Japanese would make "2 3" look like one number. */
const SEPARATOR = t("cell-separator");

const WALL_PHRASE = t("yakazu-cell-wall");
const EMPTY_PHRASE = t("cell-empty");
const givenPhrase = cachedPhrase((number) => t("yakazu-cell-given", { number }));
const notesPhrase = cachedPhrase((mask) =>
  t("yakazu-cell-notes", { numbers: numbersIn(mask).join(SEPARATOR) }),
);
const runPhrases = WAYS.map((way) =>
  cachedPhrase((length) =>
    length > 1 ? t("yakazu-cell-run", { way, length }) : t("yakazu-cell-alone", { way }),
  ),
);
/** Each cell's two runs in words: on the board as it is, and transposed. */
const runLabels = [false, true].map((transposed) =>
  perBoard((board) =>
    runsAt(board).map((runs) =>
      asSeen({ ...board, transposed }, runs)
        .map((run, way) => runPhrases[way](run.length))
        .reduce(joinPhrases),
    ),
  ),
);

/** @type {Game["looks"]} */
export function looks(scene) {
  const { board, entries, notes, cursor, held, settings } = scene;
  const lit = new Set(settings.lightRuns ? runsAt(board)[cursor]?.flat() : []);
  const highlighted = settings.lightEqual ? held || numberAt(board, entries, cursor) : 0;
  const runs = runLabels[board.transposed ? 1 : 0](board);
  return board.givens.map((given, cell) => {
    if (given === WALL) return { text: "", flags: "dark", label: WALL_PHRASE };
    const number = numberAt(board, entries, cell);
    const flags = [
      given && "given",
      lit.has(cell) && "lit",
      number && number === highlighted && (held || cell !== cursor) && "equal",
    ];
    return {
      text: number ? String(number) : "",
      notes: number ? 0 : notes[cell],
      flags: flags.filter(Boolean).join(" "),
      label: joinPhrases(contentOf(scene, cell), runs[cell]),
    };
  });
}

/** @type {(scene: Scene, cell: number) => string} */
function contentOf({ board, entries, notes }, cell) {
  if (board.givens[cell]) return givenPhrase(board.givens[cell]);
  if (entries[cell]) return String(entries[cell]);
  return notes[cell] ? joinPhrases(EMPTY_PHRASE, notesPhrase(notes[cell])) : EMPTY_PHRASE;
}

/** @type {Game["remark"]} */
export function remark({ board, entries, cursor, settings }) {
  if (!settings.lightRuns || board.givens[cursor] === WALL) return "";
  return asSeen(board, runsAt(board)[cursor])
    .map((run, at) => {
      const way = WAYS[at];
      if (run.length < 2) return t("yakazu-status-alone", { way });
      const missing = lacking(board, entries, run).map(String);
      if (!missing.length) return t("yakazu-status-complete", { way });
      return t("yakazu-status-lacks", { way, numbers: missing.join(SEPARATOR) });
    })
    .join("\n");
}
