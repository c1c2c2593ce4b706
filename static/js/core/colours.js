// Colours that a player puts on cells to think with. They mean nothing to the rules or the server.

import { t } from "./messages.js";

/** @import {Response, Scene} from "../games/game.js" */
/** @import {Action} from "./actions.js" */

/** Each has a shape too. A cell with no colour has 0. */
export const COLOURS = [1, 2, 3];

/** @param {number} colour */
export const colourName = (colour) => t("colour-name", { colour });

/**
 * With a `brush`, which is the colour chosen, presses colour cells and make no other move.
 * @type {(scene: Scene, action: Action) => Response | null} null if it is not about colours
 */
export function colouring(scene, { type, cells, number }) {
  const { board, entries, notes, colours = [], brush = 0, cursor, selected = [] } = scene;
  const targets = cells ?? (selected.length ? selected : [cursor]);
  const open = targets.filter((cell) => board.givens[cell] === null);
  const old = colours[open[0]] ?? 0;
  /** @type {(colour: number) => Response} */
  const paint = (colour) => ({
    cursor: cells && open.at(-1),
    changes: open.map((cell) => [cell, entries[cell], notes[cell], colour]),
  });
  if (type === "colour") return paint((old + 1) % (COLOURS.length + 1));
  if (type === "brush") return { brush: number };
  if (!brush) return null;
  if (type === "alternate") return { brush: (brush % COLOURS.length) + 1 };
  if (type === "erase") return paint(0);
  return ["press", "primary", "secondary"].includes(type) ? paint(old === brush ? 0 : brush) : null;
}
