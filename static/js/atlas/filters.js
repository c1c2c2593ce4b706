// Filters and sorts the charts, and keeps the player's place while a puzzle is played.

import { keepInTab, takeFromTab } from "../storage/tab.js";
import { byId } from "../ui/dom.js";
import { GAME_NAME } from "../ui/site.js";
import { covers, shelves, sortShelves } from "./shelves.js";

const PLACE_KEY = `atlas.${GAME_NAME}`;

const form = byId("filters", HTMLFormElement);
const chosen = () => Object.fromEntries(new FormData(form));

export function filter() {
  const { size, level, state, order = "" } = chosen();
  sortShelves(String(order));
  for (const cover of covers) {
    const hasState =
      state === "unclaimed" ? cover.querySelector(".unclaimed") : cover.dataset.state === state;
    cover.hidden = Boolean((state && !hasState) || (level && cover.dataset.level !== level));
  }
  for (const shelf of shelves) {
    const isOtherSize = Boolean(size) && shelf.dataset.size !== size;
    shelf.hidden = isOtherSize || !shelf.querySelector("li:not([hidden])");
  }
  byId("none-shown").hidden = shelves.some((shelf) => !shelf.hidden);
}

/** Returns to the filters, scroll and focus that were left, and saves them again on leaving. */
export function keepPlace() {
  addEventListener("pagehide", savePlace);
  returnToPlace();
}

function savePlace() {
  const number = document.activeElement?.closest("li")?.dataset.number;
  keepInTab(PLACE_KEY, JSON.stringify({ ...chosen(), scrollY, number }));
}

function returnToPlace() {
  const place = JSON.parse(takeFromTab(PLACE_KEY) ?? "null");
  if (!place) return;
  for (const select of form.querySelectorAll("select")) select.value = place[select.name] ?? "";
  filter();
  if (!document.referrer.includes(`/${GAME_NAME}/`)) return;
  scrollTo(0, place.scrollY);
  covers[place.number - 1]?.querySelector("a")?.focus({ preventScroll: true });
}
