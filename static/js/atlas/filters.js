// Shows one shelf, or else the charts that a search and the filters find on any shelf. Keeps the
// player's place while a puzzle is played.

import { keepInTab, takeFromTab } from "../storage/tab.js";
import { byId } from "../ui/dom.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";
import { isFound } from "./search.js";
import { covers, shelves, sortShelves } from "./shelves.js";

const PLACE_KEY = `atlas.${GAME_NAME}`;

const form = byId("filters", HTMLFormElement);
const search = byId("search", HTMLInputElement);
const selects = [...form.querySelectorAll("select")];
const narrowing = [search, ...selects.filter(({ name }) => name !== "order")];
const tabs = [...byId("shelf-choice").querySelectorAll("input")];
const chosen = () => Object.fromEntries(new FormData(form));

/** The place of the shelf that shows while nothing is searched for. */
let shelf = 0;
let hasChosenShelf = false;

export function attachFilters() {
  form.onchange = filter;
  search.oninput = () => {
    filter();
    revealFound();
  };
  byId("show-filters").onclick = () => showFilters(Boolean(form.hidden));
  tabs.forEach((tab, place) => {
    tab.onchange = () => {
      [shelf, hasChosenShelf] = [place, true];
      for (const field of narrowing) field.value = "";
      filter();
    };
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    const found = covers.filter((cover) => !cover.closest("[hidden]"));
    if (found.length === 1) part(found[0], "a").click();
  };
}

/** On a phone the first chart found may be below the screen, or behind its keyboard. */
function revealFound() {
  const first = covers.find((cover) => !cover.closest("[hidden]")) ?? byId("none-shown");
  if (
    search.value &&
    first.getBoundingClientRect().bottom > (visualViewport?.height ?? innerHeight)
  )
    search.scrollIntoView({ block: "start" });
}

/** @param {boolean} isShown */
function showFilters(isShown) {
  form.hidden = !isShown;
  byId("show-filters").ariaExpanded = String(isShown);
}

/** Turns to the shelf of this cover, unless the player has chosen one. @param {HTMLElement} cover */
export function suggestShelf(cover) {
  if (!hasChosenShelf) shelf = shelves.findIndex((each) => each.contains(cover));
}

export function filter() {
  const { size, level, state, order = "" } = chosen();
  const isNarrowed = narrowing.some(({ value }) => value.trim());
  sortShelves(String(order));
  for (const cover of covers) {
    const hasState =
      state === "unclaimed" ? cover.querySelector(".unclaimed") : cover.dataset.state === state;
    const title = String(part(cover, ".chart-title").textContent);
    cover.hidden =
      Boolean((state && !hasState) || (level && cover.dataset.level !== level)) ||
      !isFound(search.value, Number(cover.dataset.number), title);
  }
  shelves.forEach((each, place) => {
    const isWanted = isNarrowed ? !size || each.dataset.size === size : place === shelf;
    each.hidden = !isWanted || !each.querySelector("li:not([hidden])");
    tabs[place].checked = isWanted && !isNarrowed;
  });
  byId("shelf-choice").hidden = Boolean(search.value.trim());
  byId("none-shown").hidden = shelves.some((each) => !each.hidden);
}

/** Returns to the filters, scroll and focus that were left, and saves them again on leaving. */
export function keepPlace() {
  addEventListener("pagehide", savePlace);
  returnToPlace();
}

function savePlace() {
  const number = document.activeElement?.closest("li")?.dataset.number;
  keepInTab(PLACE_KEY, JSON.stringify({ ...chosen(), shelf, scrollY, number }));
}

function returnToPlace() {
  const place = JSON.parse(takeFromTab(PLACE_KEY) ?? "null");
  if (!place || !document.referrer.includes(`/${GAME_NAME}/`)) return;
  for (const field of [search, ...selects]) field.value = place[field.name] ?? "";
  showFilters(selects.some(({ value }) => value));
  // Whoever left by the main button finds the shelf that it now leads to.
  if (place.number) [shelf, hasChosenShelf] = [place.shelf ?? 0, true];
  filter();
  scrollTo(0, place.scrollY);
  covers[place.number - 1]?.querySelector("a")?.focus({ preventScroll: true });
}
