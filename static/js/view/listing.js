// The pieces of a page that is filled from the server: tables, names, times, and a failed load.

import { timeText } from "../core/clock.js";
import { ROOT, messageOf } from "../io/api.js";
import { make } from "./dom.js";

/** @import {Fall, Label, Own} from "../io/competition.js" */

/** @typedef {Node | string} Part */

/**
 * Fills an element, or says why it could not and offers another try.
 * @param {Element} element
 * @param {() => Promise<Part[]>} load
 */
export async function fill(element, load) {
  try {
    element.replaceChildren(...(await load()));
  } catch (error) {
    const again = make("button", { onclick: () => fill(element, load) }, "Try again");
    element.replaceChildren(
      make("div", { className: "empty" }, make("p", { role: "alert" }, messageOf(error)), again),
    );
  }
}

/**
 * @param {[heading: string, className?: string][]} columns
 * @param {{cells: (Part | Part[])[], yours?: boolean}[]} rows
 */
export function tableOf(columns, rows) {
  const head = columns.map(([heading, className = ""]) => make("th", { className }, heading));
  const body = rows.map(({ cells, yours }) =>
    make(
      "tr",
      { className: yours ? "yours" : "" },
      ...cells.map((cell, at) => make("td", { className: columns[at][1] ?? "" }, ...[cell].flat())),
    ),
  );
  return make("table", {}, make("thead", {}, make("tr", {}, ...head)), make("tbody", {}, ...body));
}

/** Isolated, so that a right-to-left name cannot reorder what stands beside it. @param {string} name */
export const nameOf = (name) => make("bdi", {}, name);

/** @param {number} ms */
export const exactTime = (ms) => timeText(ms, true);

/** @param {string} text */
export const nothingYet = (text) => make("p", { className: "empty" }, text);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString("en-GB")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Label} label */
export const playLink = (label) => make("a", { href: ROOT + label.path }, label.caption);

/** @type {(label: Label, text?: string, className?: string) => HTMLAnchorElement} */
export const tableLink = (label, text = label.caption, className = "") =>
  make(
    "a",
    { className, href: `${ROOT}/table?puzzle=${encodeURIComponent(label.reference)}` },
    text,
  );

/** @param {Own | null} own */
export function ownText(own) {
  if (!own?.result) return own ? "Begun" : "New";
  const { time_ms, ranked } = own.result;
  return time_ms === null ? "With help" : exactTime(time_ms) + (ranked ? "" : ", unranked");
}

/** @param {Fall[]} falls */
export const fallsOf = (falls) =>
  make(
    "ul",
    { className: "falls" },
    ...falls.map(({ puzzle, beaten, best }) =>
      make(
        "li",
        {},
        tableLink(puzzle),
        nameOf(best.name),
        ` ${exactTime(best.time_ms)}, taken from `,
        nameOf(beaten.name),
        ` ${exactTime(beaten.time_ms)}`,
      ),
    ),
  );

/**
 * Has a stylesheet ready on a page that does not come with it.
 * @param {string} name
 */
export function needStyles(name) {
  const { href } = new URL(`../../css/${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((resolve) => {
    document.head.append(
      make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
}
