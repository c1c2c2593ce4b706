// The atlas. The shelves come drawn; this adds what the browser and the server know of each chart.

import { command } from "../core/actions.js";
import { timeText } from "../core/clock.js";
import { call, pathOf } from "../io/api.js";
import { allCards } from "../io/ledger.js";
import { byId, make, setText } from "../view/dom.js";
import { GAME_NAME, later, post } from "./site.js";

/** @import {Best} from "../io/attempt.js" */
/** @import {Card, Result} from "../io/ledger.js" */

/** @typedef {{number: number, best: Best | null, mine: {result: Result | null} | null}} Standing */

const PLACE_KEY = `yakazu.atlas.${GAME_NAME}`;

/** @type {Intl.DateTimeFormatOptions} */
const DAY_AND_MONTH = { day: "numeric", month: "short", timeZone: "UTC" };

const filters = byId("filters", HTMLFormElement);
const volumes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("li[data-number]")]);

/** @type {Map<number, Standing>} */
let standings = new Map();

const ownCards = () => allCards().filter((card) => card.puzzle.startsWith(`${GAME_NAME}/`));

/** @type {(within: Element, selector: string) => Element} */
const part = (within, selector) => within.querySelector(selector) ?? within;

function draw() {
  const cards = ownCards();
  const byNumber = new Map(cards.map((card) => [card.chart?.number, card]));
  for (const volume of volumes) {
    const number = Number(volume.dataset.number);
    const { best, mine } = standings.get(number) ?? {};
    const card = byNumber.get(number);
    const result = mine?.result ?? card?.result;
    volume.dataset.state = result ? "solved" : card || mine ? "begun" : "new";
    const time =
      result &&
      (result.time_ms === null ? "Solved with help" : `You ${timeText(result.time_ms, true)}`);
    setText(part(volume, ".mine"), time ?? (card || mine ? "Begun" : ""));
    const holder = best
      ? [`Best ${timeText(best.time_ms, true)} `, make("bdi", {}, best.name)]
      : [];
    part(volume, ".best").replaceChildren(...holder);
  }
  drawWayIn(cards);
  filter();
}

/** @param {Card} card */
function titleOf({ chart, puzzle, names }) {
  const name = names[0] ?? puzzle;
  const number = chart?.number ?? /\/(\d+)$/.exec(name)?.[1];
  const date = /\/(\d+-\d+-\d+)$/.exec(name)?.[1];
  if (number) return `chart ${number}`;
  if (date) return `the daily of ${new Date(date).toLocaleDateString("en-GB", DAY_AND_MONTH)}`;
  return name.split(/[/:#]/)[1].replace("x", "×").replace("-", " ");
}

/** @param {Card} card */
const linkTo = (card) => pathOf(card.chart?.reference ?? card.names[0] ?? card.puzzle);

/** @param {Card[]} cards */
function drawWayIn(cards) {
  const open = cards.filter((card) => !card.result);
  const wayIn = byId("continue", HTMLAnchorElement);
  const after = cards.find((card) => card.chart)?.chart?.number ?? 0;
  const next = [...volumes.slice(after), ...volumes].find(
    (volume) => volume.dataset.state !== "solved",
  );
  if (open.length) {
    wayIn.href = linkTo(open[0]);
    wayIn.textContent = `Continue ${titleOf(open[0])}`;
  } else if (next && next !== volumes[0]) {
    wayIn.href = pathOf(`${GAME_NAME}/${next.dataset.number}`);
    wayIn.textContent = `Go on to chart ${next.dataset.number}`;
  }
  const loose = open.filter((card) => !card.chart);
  byId("in-progress").hidden = !loose.length;
  part(byId("in-progress"), "ul").replaceChildren(
    ...loose.map((card) => {
      const when = new Date(card.at).toLocaleString("en-GB", {
        dateStyle: "medium",
        timeStyle: "short",
      });
      const link = make(
        "a",
        { className: "button", href: linkTo(card) },
        `${titleOf(card)} `,
        make("small", {}, when),
      );
      return make("li", {}, link);
    }),
  );
}

function filter() {
  const { size, state } = filters;
  for (const volume of volumes)
    volume.hidden = Boolean(state.value) && volume.dataset.state !== state.value;
  const shelves = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".shelf")]);
  for (const shelf of shelves) {
    const solved = shelf.querySelectorAll("[data-state=solved]").length;
    setText(part(shelf, ".tally"), solved ? ` · ${solved} solved` : "");
    const otherSize = Boolean(size.value) && shelf.dataset.size !== size.value;
    shelf.hidden = otherSize || !shelf.querySelector("li:not([hidden])");
  }
  byId("none-shown").hidden = shelves.some((shelf) => !shelf.hidden);
}

async function refresh() {
  draw();
  /** @type {{charts: Standing[]} | null} */
  const reply = await call(`/api/atlas/${GAME_NAME}`).catch(() => null);
  if (reply) standings = new Map(reply.charts.map((chart) => [chart.number, chart]));
  draw();
}

// The filters, the scroll and the focused volume wait here while a puzzle is played.
function keepPlace() {
  const number = document.activeElement?.closest("li")?.dataset.number;
  const place = { size: filters.size.value, state: filters.state.value, scrollY, number };
  sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
}

function returnToPlace() {
  const place = JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "null");
  if (!place) return;
  filters.size.value = place.size;
  filters.state.value = place.state;
  filter();
  if (!document.referrer.includes(`/${GAME_NAME}/`)) return;
  scrollTo(0, place.scrollY);
  volumes[place.number - 1]?.querySelector("a")?.focus({ preventScroll: true });
}

/** Without session storage the atlas simply opens at the top. @param {() => void} work */
function ifStorageAllows(work) {
  try {
    work();
  } catch {
    return;
  }
}

command({ size: () => later(import("./dealing.js"), (module) => module.chooseSize()) });
filters.onchange = filter;
post.addEventListener("delivered", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
addEventListener("pagehide", () => ifStorageAllows(keepPlace));
refresh();
ifStorageAllows(returnToPlace);
