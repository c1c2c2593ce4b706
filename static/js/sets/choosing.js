// The list of puzzles in the form that makes a set, and the three ways of adding to it.

import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { call, messageOf } from "../net/api.js";
import { isRetryable } from "../net/errors.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, make, setText } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { headedName } from "./naming.js";
import { MOST_PUZZLES, numbersIn } from "./state.js";

/** @import {Headed as Label} from "./state.js" */

export const DEALING_TIMEOUT_MS = 300_000;

/** @type {Label[]} */
export const chosen = [];
/** The titles of the lines that another page handed over. @type {Map<string, string>} */
const titles = new Map();

const list = byId("chosen");
const [fresh, charts, links] = ["fresh", "charts", "links"].map((name) =>
  byId(`add-${name}`, HTMLFormElement),
);

export function attachChoosing() {
  offerDeals(fresh);
  /** @type {Record<string, () => Promise<void>>} */
  const ways = {
    async fresh() {
      const [deal, count] = [chosenDeal(fresh), fresh.count.valueAsNumber];
      needRoom(count);
      for (let made = 0; made < count && fresh.closest("dialog")?.open; made++)
        add([await labelOf((await call("/api/deals", { deal }, DEALING_TIMEOUT_MS)).reference)]);
    },
    async charts() {
      const numbers = numbersIn(charts.numbers.value);
      needRoom(new Set(numbers).size);
      add(await Promise.all(numbers.map((number) => labelOf(`${charts.game.value}/${number}`))));
      charts.numbers.value = "";
    },
    links: addLines,
  };
  for (const [name, way] of Object.entries(ways)) {
    const form = byId(`add-${name}`);
    command({ [`add-${name}`]: () => showDialog(name) });
    onSubmit(form, () => way().then(() => form.closest("dialog")?.close()));
  }
  draw();
}

/**
 * Takes puzzles from another page. Any that cannot be read wait in the dialog.
 * @type {(lines: string[], theirTitles: string[]) => void}
 */
export function handOver(lines, theirTitles) {
  lines.forEach((line, at) => titles.set(line, theirTitles[at]));
  links.lines.value = lines.join("\n");
  showDialog("links");
  links.requestSubmit();
}

/** @param {number} count */
function needRoom(count) {
  const left = MOST_PUZZLES - chosen.length;
  if (count > left) throw new Error(t("set-form-too-many", { most: MOST_PUZZLES, left }));
}

/** Reads a line as the Open page would. @type {(text: string) => Promise<Label>} */
async function labelOf(text) {
  const { puzzles, doubt } = await call("/api/open/preview", { text });
  if (doubt || puzzles.length !== 1) throw new Error(doubt?.message ?? t("set-form-not-one"));
  return { ...puzzles[0], heading: titles.get(text) || null };
}

/** The lines that can be read are added, and the rest stay to be put right. */
async function addLines() {
  const lines = String(links.lines.value)
    .split("\n")
    .filter((line) => line.trim());
  if (!lines.length) throw new Error(t("set-form-no-lines"));
  needRoom(new Set(lines).size);
  /** @type {[Label[], string[], string[]]} */
  const [labels, kept, problems] = [[], [], []];
  for (const line of lines) {
    try {
      labels.push(await labelOf(line));
    } catch (error) {
      if (isRetryable(error)) throw error;
      kept.push(line);
      problems.push(messageOf(error));
    }
  }
  add(labels);
  links.lines.value = kept.join("\n");
  if (kept.length)
    throw new Error(t("set-form-bad-lines", { count: kept.length, problem: problems[0] }));
}

/** @param {Label[]} labels */
export function add(labels) {
  const before = chosen.length;
  for (const label of labels)
    if (!chosen.some(({ reference }) => reference === label.reference)) chosen.push(label);
  const count = before + labels.length - chosen.length;
  setText(byId("set-error"), "");
  draw();
  setText(byId("repeats"), count ? t("set-form-repeats", { count }) : "");
}

function draw() {
  setText(byId("chosen-count"), t("set-form-count", { count: chosen.length }));
  setText(byId("repeats"), "");
  list.replaceChildren(...chosen.map(itemOf));
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(label: Label, at: number) => HTMLElement} */
function itemOf(label, at) {
  /** @type {(sign: string, ariaLabel: string, to: number | null) => HTMLElement} */
  const button = (sign, ariaLabel, to) =>
    make(
      "button",
      { type: "button", className: "plain", ariaLabel, onclick: () => move(at, to) },
      sign,
    );

  return make(
    "li",
    {},
    make("span", {}, ...headedName(label)),
    at ? button("↑", t("set-form-up", { number: at + 1 }), at - 1) : "",
    button("×", t("set-form-remove", { number: at + 1 }), null),
  );
}

/** With nowhere to go, the puzzle is taken out. @type {(from: number, to: number | null) => void} */
function move(from, to) {
  const [label] = chosen.splice(from, 1);
  if (to !== null) chosen.splice(to, 0, label);
  draw();
  const row = list.children[to ?? Math.min(from, chosen.length - 1)] ?? list.nextElementSibling;
  const buttons = [...row.querySelectorAll("button")];
  buttons.at(to === null && chosen.length ? -1 : 0)?.focus();
}
