// Printing. Each puzzle is opened as if to play it, so its first clock starts, unranked.

import { blank } from "../core/position.js";
import { loadGame } from "../games/game.js";
import { call, messageOf, pathOf, randomDigits } from "../io/api.js";
import { Attempt } from "../io/attempt.js";
import { newTicket } from "../io/outbox.js";
import { byId } from "../view/dom.js";
import { sheetsOf } from "../view/sheets.js";
import { GAME_NAME } from "./site.js";

/** @import {Plate} from "../view/sheets.js" */

const game = await loadGame(GAME_NAME);
const form = byId("order", HTMLFormElement);

/** The puzzles last fetched. A change of layout keeps them, and so deals no others. */
let fetched = { order: "", attempts: /** @type {[string, Attempt][]} */ ([]) };

/** @returns {string[]} */
function references() {
  const { what, first, last, count, width, height, level } = form;
  if (what.value === "one") return [String(form.dataset.puzzle)];
  if (what.value === "range") {
    const [from, to] = [first.valueAsNumber, last.valueAsNumber].sort((a, b) => a - b);
    return Array.from({ length: to - from + 1 }, (_, at) => `${game.name}/${from + at}`);
  }
  const kind = `${width.value}x${height.value}${level.value ? `-${level.value}` : ""}`;
  return Array.from(
    { length: count.valueAsNumber },
    () => `${game.name}/${kind}#${randomDigits(12)}`,
  );
}

async function attempts() {
  const wanted = references();
  const order = String(wanted).replace(/#\d{12}/g, "");
  if (order === fetched.order) return fetched.attempts;
  if (!wanted[0].startsWith(`${game.name}/`))
    throw new Error(`That is not a ${game.title} puzzle.`);
  /** @type {[string, Attempt][]} */
  const begun = [];
  for (const reference of wanted) {
    byId("order-status").textContent = `Puzzle ${begun.length + 1} of ${wanted.length}…`;
    begun.push([reference, await Attempt.begin(game, reference, newTicket(), true)]);
  }
  fetched = { order, attempts: begun };
  return begun;
}

/**
 * @param {[string, Attempt]} opened
 * @param {number} index
 * @returns {Plate}
 */
function plateOf([reference, { card }], index) {
  const board = game.readBoard(card.puzzle.slice(game.name.length + 1));
  const { chart } = card;
  const level = chart?.grade ?? /-(\w+)#/.exec(reference)?.[1];
  return {
    title: chart ? `${chart.number}. ${chart.title}` : `Puzzle ${index + 1}`,
    detail: `${board.width}×${board.height}${level ? ` · ${level}` : ""}`,
    url: location.origin + pathOf(chart?.reference ?? reference),
    board,
    position: blank(board),
  };
}

/** @type {(plate: Plate, attempt: Attempt) => Promise<Plate>} */
async function solved(plate, attempt) {
  const { entries, solutions } = await call("/api/solution", { puzzle: attempt.puzzle });
  if (!attempt.card.result) attempt.amend({ assisted: true });
  const detail = ["No solution", "Solution", "One of several solutions"][solutions];
  return {
    ...plate,
    detail,
    url: "",
    position: { ...plate.position, entries: entries ?? plate.position.entries },
  };
}

async function prepare() {
  const opened = await attempts();
  const plates = opened.map(plateOf);
  const layout = { perPage: Number(form.perPage.value), paper: form.paper.value };
  const solutions = [];
  for (const [at, plate] of form.solutions.checked ? plates.entries() : []) {
    solutions.push(await solved(plate, opened[at][1]));
  }
  const sheets = sheetsOf(game, plates, solutions, layout);
  byId("sheets").replaceChildren(...sheets);
  await Promise.all(
    [...document.images].map((image) => image.decode().catch(() => image.remove())),
  );
  return sheets.length;
}

/** @param {boolean} ready */
function showReady(ready) {
  byId("print").hidden = !ready;
  byId("prepare").hidden = ready;
  if (ready) return byId("print").focus();
  byId("sheets").replaceChildren();
  byId("order-status").textContent = "";
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-for]"))) {
    part.hidden = part.dataset.for !== form.what.value;
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
}

let busy = false;
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (busy) return;
  busy = true;
  byId("order-error").textContent = "";
  try {
    const pages = await prepare();
    byId("order-status").textContent = `${pages} page${pages > 1 ? "s" : ""}, shown below.`;
    showReady(true);
  } catch (error) {
    showReady(false);
    byId("order-error").textContent = messageOf(error);
  }
  busy = false;
});
form.oninput = () => showReady(false);
byId("print").onclick = () => print();
showReady(false);
