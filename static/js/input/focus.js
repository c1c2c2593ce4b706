// Moves the focus by direction, and activates the focused control. A controller uses this on every
// page and dialog, and the arrow keys use it in the atlas and in menus.

import { notePadPress } from "./second-press.js";

/** @import {Action} from "../core/actions.js" */

const STOPS =
  "a[href]:not(.skip), button, input:not([tabindex='-1']), select, textarea, summary, [tabindex='0']";
const SCROLL_PX = 160;

/**
 * @param {Action} action a step
 * @param {Element} within
 * @returns {boolean} whether there was anywhere to go
 */
export function moveFocus({ dx = 0, dy = 0 }, within) {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "range" && dx) {
    focused.valueAsNumber += dx * Math.ceil(Number(focused.max) / 50);
    return focused.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (dy && focused?.matches(".scroller") && scrolled(focused, dy)) return true;
  const stops = [...within.querySelectorAll(STOPS)].filter(
    (stop) => stop !== focused && !stop.matches(":disabled") && stop.getClientRects().length,
  );
  const started = focused && focused !== within && within.contains(focused);
  const next = started
    ? nearest(focused, stops, dx, dy)
    : (within.querySelector("main .primary") ?? stops[0]);
  // On a page of text, read what lies between before jumping to a link far below.
  const gap = next ? Math.abs(next.getBoundingClientRect().top - innerHeight / 2) : Infinity;
  const page = document.documentElement;
  if (started && dy && gap > innerHeight && within === document.body && scrolled(page, dy))
    return true;
  if (next instanceof HTMLElement) next.focus();
  return Boolean(next);
}

/** @type {(element: Element, dy: number) => boolean} */
function scrolled(element, dy) {
  const before = element.scrollTop;
  element.scrollTop += dy * SCROLL_PX;
  return element.scrollTop !== before;
}

/** @type {(from: Element, stops: Element[], dx: number, dy: number) => Element | undefined} */
function nearest(from, stops, dx, dy) {
  const here = from.getBoundingClientRect();
  /** @param {Element} stop */
  function cost(stop) {
    const there = stop.getBoundingClientRect();
    const x = (there.left + there.right - here.left - here.right) / 2;
    const y = (there.top + there.bottom - here.top - here.bottom) / 2;
    const apartX = Math.abs(x) - (there.width + here.width) / 2;
    const apartY = Math.abs(y) - (there.height + here.height) / 2;
    const [ahead, sideways, offCentre] = dx ? [apartX, apartY, y] : [apartY, apartX, x];
    if (x * dx + y * dy <= 0 || ahead < -8 || (dx && sideways > 0)) return Infinity;
    return ahead + Math.max(0, sideways) / 8 + Math.abs(offCentre) / 50;
  }
  const costs = stops.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? stops[costs.indexOf(least)] : undefined;
}

/** What the A button does. */
export async function activateFocused() {
  const focused = document.activeElement;
  const textField =
    "textarea, input:not([type=radio], [type=checkbox], [type=range], [type=file], [readonly])";
  if (focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + 1) % focused.length;
    focused.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (focused?.matches(textField)) {
    (await import("../ui/pad-keyboard.js")).openPadKeyboard(
      /** @type {HTMLInputElement} */ (focused),
    );
  } else if (focused === document.body) {
    moveFocus({ type: "step" }, document.body);
  } else if (focused instanceof HTMLElement) {
    notePadPress();
    focused.click();
  }
}
