// A list of people that changes while it is read. Each keeps their element, so that bars glide and
// neither the focus nor a screen reader's place is lost.

import { t } from "../core/messages.js";
import { make, setText } from "./dom.js";
import { fitNames } from "./fitting.js";

/**
 * @typedef {object} Row
 * @property {number | string} id
 * @property {string} name
 * @property {number} [rank]
 * @property {number} [progress] from 0 to 1
 * @property {boolean} [isDone]
 * @property {boolean} [isYou]
 * @property {string} [detail]
 * @property {string} [score]
 * @property {Mark[]} [marks] a strip under the name, one for each puzzle
 * @property {{text?: string, label: string, run: () => void}} [action] what a button in the row does
 */

/** @typedef {{state: string, text: string}} Mark */

/** The columns and rows that fill a projector, for more and more people. */
const GRIDS = [
  [1, 6],
  [2, 6],
  [2, 9],
  [3, 9],
  [3, 10],
  [4, 10],
];

export class Standings {
  /** @type {Map<Row["id"], ReturnType<typeof newItem>>} */
  #items = new Map();

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /**
   * @param {Row[]} rows
   * @param {boolean} [mustFit] whether to count, and not show, those that a projector cannot hold
   */
  draw(rows, mustFit = false) {
    const [across, down] = GRIDS.find(([x, y]) => x * y >= rows.length) ?? GRIDS[GRIDS.length - 1];
    if (mustFit && rows.length > across * down) {
      const kept = rows.slice(0, across * down - 1);
      rows = [...kept, { id: "", name: t("standings-more", { count: rows.length - kept.length }) }];
    }
    const { list } = this;
    Object.assign(list.dataset, { across, down });
    const before = this.#items;
    this.#items = new Map(rows.map(({ id }) => [id, before.get(id) ?? newItem()]));
    for (const [id, { item }] of before) if (!this.#items.has(id)) item.remove();
    [...this.#items.values()].forEach((parts, at) => {
      drawItem(parts, rows[at]);
      if (list.children[at] !== parts.item) list.insertBefore(parts.item, list.children[at]);
    });
    if (mustFit) fitNames();
  }
}

function newItem() {
  const parts = {
    rank: make("span", { className: "rank" }),
    name: make("bdi"),
    you: make("span", { className: "unseen" }),
    detail: make("span", { className: "detail" }),
    score: make("b", { className: "score" }),
    button: make("button"),
  };
  return { ...parts, item: make("li", {}, ...Object.values(parts)) };
}

/** @type {(parts: ReturnType<typeof newItem>, row: Row) => void} */
function drawItem({ item, rank, name, you, detail, score, button }, row) {
  setText(rank, String(row.rank ?? ""));
  setText(name, row.name);
  setText(you, row.isYou ? t("standings-you") : "");
  setText(detail, row.detail ?? "");
  setText(score, row.score ?? "");
  item.classList.toggle("you", Boolean(row.isYou));
  item.classList.toggle("done", Boolean(row.isDone));
  item.style.setProperty("--progress", String(row.progress ?? 0));
  const { text, label = null, run = null } = row.action ?? {};
  setText(button, text ?? "⋯");
  button.className = text ? "link" : "plain";
  Object.assign(button, { hidden: !run, ariaLabel: label, onclick: run });
  if (!row.marks) return;
  const strip = item.querySelector(".marks") ?? make("span", { className: "marks" });
  if (!strip.parentNode) item.append(strip);
  drawMarks(strip, row.marks);
}

/** @type {(mark: Mark, tag?: "span" | "li") => HTMLElement} */
export function markOf({ state, text }, tag = "span") {
  const mark = make(tag, { className: "mark" }, make("span", {}, text));
  mark.dataset.state = state;
  return mark;
}

/** @type {(strip: Element, marks: Mark[], tag?: "span" | "li") => void} */
export function drawMarks(strip, marks, tag) {
  if (strip.textContent !== marks.map(({ text }) => text).join(""))
    strip.replaceChildren(...marks.map((mark) => markOf(mark, tag)));
}
