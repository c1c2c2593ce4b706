// The pieces of a page that is filled from the server: tables, names, times, and a failed load.

import { timeText } from "../core/time.js";
import { language, t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { ROOT, messageOf } from "../net/api.js";
import { make } from "./dom.js";

/** @import {Label, Own} from "../net/replies.js" */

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
    const again = make("button", { onclick: () => fill(element, load) }, t("list-retry"));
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
export const playerName = (name) => make("bdi", {}, name);

/** The first three places are drawn as medals. @param {number} place */
export const medalOf = (place) =>
  make("span", { className: `place ${["gold", "silver", "bronze"][place - 1] ?? ""}` }, `${place}`);

/** @param {number} ms */
export const exactTime = (ms) => timeText(ms, true);

/** @param {string} text */
export const emptyNotice = (text) => make("p", { className: "empty" }, text);

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, parts) =>
  new Date(date).toLocaleDateString(language, { timeZone: "UTC", ...parts });

/** @param {Label} label */
export const sizeOf = ({ size }) => size.replace("x", "×");

/**
 * A puzzle's name, and its title, day or level if it has one.
 * @param {Label} label
 * @returns {[name: string, detail: string]}
 */
export function nameAndDetail(label) {
  const { kind, game, number, title, date, level } = label;
  if (kind === "chart") return [t("list-name-chart", { game, number }), String(title)];
  if (kind === "daily") {
    const { small } = parseReference(label.reference) ?? {};
    const name = small ? t("daily-small-name", { game }) : t("list-name-daily", { game });
    return [name, dateText(String(date), { dateStyle: "long" })];
  }
  return [t("list-name-size", { game, size: sizeOf(label) }), level ? t("level", { level }) : ""];
}

/** @type {(label: Label, href: string) => HTMLAnchorElement} */
function puzzleLink(label, href) {
  const [name, detail] = nameAndDetail(label);
  return make(
    "a",
    { className: "entry", href },
    make("b", {}, name),
    " ",
    make("small", {}, detail),
  );
}

/** @param {Label} label */
export const playLink = (label) => puzzleLink(label, ROOT + label.path);

/** @param {Label} label */
const leaderboardPath = (label) => `${ROOT}/table?puzzle=${encodeURIComponent(label.reference)}`;

/** @param {Label} label */
export const leaderboardLink = (label) => puzzleLink(label, leaderboardPath(label));

/** @param {Label} label */
export const leaderboardButton = (label) =>
  make("a", { className: "button", href: leaderboardPath(label) }, t("leaderboard-link"));

/**
 * How far the player is with a puzzle, as values for a message.
 * @param {Own | null} own
 */
export function statusOf(own) {
  if (!own?.result) return { status: own ? "begun" : "new" };
  const { time_ms, ranked } = own.result;
  if (time_ms === null) return { status: "helped" };
  return { status: ranked ? "ranked" : "unranked", time: exactTime(time_ms) };
}

/** @param {Own | null} own */
export const statusText = (own) => t("own-status", statusOf(own));

/**
 * Loads a stylesheet of static/css, once.
 * @param {string} name a literal, so that the bundler finds it
 */
export function loadStyles(name) {
  const { href } = new URL(`css/${name}.css`, import.meta.url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((resolve) => {
    document.head.append(
      make("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
    );
  });
}
