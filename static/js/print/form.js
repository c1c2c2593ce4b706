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
  per_page: /** @type {RequestBody<"/api/booklets">["per_page"]} */ (Number(form.perPage.value)),
  paper: form.paper.value,
  solutions: form.solutions.checked,
});

/** @param {string[]} puzzles */
export function list(puzzles) {
  listed = puzzles;
  const [option] = form.what;
  option.parentElement.hidden = !puzzles.length;
  option.nextElementSibling.textContent = t("print-these", { count: puzzles.length });
  form.what.value = puzzles.length ? "list" : "range";
  byId("afresh-line").hidden = !puzzles.some((each) => parseReference(each)?.kind === "seed");
}

export function readAddress() {
  const { puzzles, charts, perPage, paper, solutions } = readLink(location);
  list(puzzles);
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
    charts: what.value === "range" ? [first.value, last.value] : [],
    perPage: perPage.value,
    paper: paper.value,
    solutions: solutions.checked,
  });
  history.replaceState(null, "", location.pathname + fragment);
}
