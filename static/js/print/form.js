// The print page's form, which the address always mirrors.

import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { byId } from "../ui/dom.js";
import { GAME_NAME } from "../ui/site.js";
import { fragmentOf, readLink } from "./link.js";

/** @import {RequestBody} from "../net/routes.js" */

export const form = byId("order", HTMLFormElement);

/** The puzzles that the link named, or that were last made. @type {string[]} */
let listed = [];
/** Their titles, by reference. @type {Map<string, string>} */
let titled = new Map();
/** The id or code of the set that those are from, or empty. */
let listedSet = "";

const chosenSet = () => (form.what.value === "list" ? listedSet : "");

const titles = () => (form.what.value === "list" ? listed.map((it) => titled.get(it) ?? "") : []);

export const wantsNewPuzzles = () => form.what.value === "deals";

/** New puzzles have a stand-in for a seed until they are made. */
export function references() {
  const { what, first, last, count, width, height, level } = form;
  if (what.value === "list") return listed;
  if (what.value === "range") {
    const [from, to] = [first.valueAsNumber, last.valueAsNumber].sort((a, b) => a - b);
    return Array.from({ length: to - from + 1 }, (_, at) => `${GAME_NAME}/${from + at}`);
  }
  const kind = `${width.valueAsNumber}x${height.valueAsNumber}${level.value && `-${level.value}`}`;
  return Array.from({ length: count.valueAsNumber }, () => `${GAME_NAME}/${kind}#0`);
}

/** What the API is asked for. */
export const booklet = () => ({
  puzzles: references(),
  titles: titles(),
  per_page: /** @type {RequestBody<"/api/booklets">["per_page"]} */ (Number(form.perPage.value)),
  paper: form.paper.value,
  solutions: form.solutions.checked,
  set: chosenSet() || null,
});

/** @type {(puzzles: string[], set?: string) => void} */
export function list(puzzles, set = "") {
  [listed, listedSet] = [puzzles, set];
  const [option] = form.what;
  option.parentElement.hidden = !puzzles.length;
  option.nextElementSibling.textContent = t("print-these", { count: puzzles.length });
  form.what.value = puzzles.length ? "list" : "range";
  const hasSeeds = puzzles.some((each) => parseReference(each)?.kind === "seed");
  // New puzzles would not be in the set.
  byId("afresh-line").hidden = !hasSeeds || Boolean(set);
  byId("set-line").hidden = !set;
}

export function readAddress() {
  const { puzzles, titles, set, charts, perPage, paper, solutions } = readLink(location);
  titled = new Map(puzzles.map((each, at) => [each, titles[at]]));
  list(puzzles, set);
  if (charts.length) [form.first.value, form.last.value] = charts;
  // A group of radio buttons ignores a value that none of them has.
  form.perPage.value = perPage;
  form.paper.value = paper;
  form.solutions.checked = solutions;
}

/** Shows the fields of the chosen kind of puzzles, and writes the link. */
export function mirrorForm() {
  const { what, first, last, perPage, paper, solutions } = form;
  for (const part of form.querySelectorAll("fieldset")) {
    if (part.dataset.for) part.hidden = part.disabled = part.dataset.for !== what.value;
  }
  byId("copy-link").hidden = wantsNewPuzzles();
  const fragment = fragmentOf({
    puzzles: what.value === "list" ? listed : [],
    titles: titles(),
    set: chosenSet(),
    charts: what.value === "range" ? [first.value, last.value] : [],
    perPage: perPage.value,
    paper: paper.value,
    solutions: solutions.checked,
  });
  history.replaceState(null, "", location.pathname + fragment);
}
