// The pieces of a page that is filled from the server: tables, names, times, and a failed load.

import { isolated } from "../core/isolated.js";
import { language, t } from "../core/messages.js";
import { parseReference, sizeText } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { ROOT, messageOf } from "../net/api.js";
import { make } from "./dom.js";
import { linkButton, withDetail } from "./parts.js";

/** @import {Label, Own} from "../net/replies.js" */
/** @import {Part} from "./parts.js" */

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

/** @typedef {[heading: string, className?: string][]} Columns */

/**
 * @param {Columns} columns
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

/** The first three places are drawn as medals. @param {number} place */
export const medalOf = (place) =>
  make("span", { className: `place ${["gold", "silver", "bronze"][place - 1] ?? ""}` }, `${place}`);

/** @param {string} text */
export const emptyNotice = (text) => make("p", { className: "empty" }, text);

/** @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const dateText = (date, parts) =>
  new Date(date).toLocaleDateString(language, { timeZone: "UTC", ...parts });

/**
 * A puzzle's name, and its title, setter, day or level if it has one.
 * @param {Label} label
 * @returns {[name: string, detail: string]}
 */
export function nameAndDetail(label) {
  const { kind, game, number, title, date, level } = label;
  if (kind === "chart") return [t("list-name-chart", { game, number }), String(title)];
  if (title && label.setter) return [title, t("signed-by", { name: isolated(label.setter) })];
  if (kind === "daily") {
    const { small } = parseReference(label.reference) ?? {};
    const name = small ? t("daily-small-name", { game }) : t("list-name-daily", { game });
    return [name, dateText(String(date), { dateStyle: "long" })];
  }
  return [
    t("list-name-size", { game, size: sizeText(label.size) }),
    level ? t("level", { level }) : "",
  ];
}

/** @param {Label} label */
const leaderboardPath = (label) => `/table?puzzle=${encodeURIComponent(label.reference)}`;

/** @param {Label} label */
export const puzzleName = (label) => withDetail(...nameAndDetail(label));

/** @param {Label} label */
export const leaderboardLink = (label) =>
  make("a", { className: "entry", href: ROOT + leaderboardPath(label) }, ...puzzleName(label));

/** @param {Label} label */
export const leaderboardButton = (label) =>
  linkButton(leaderboardPath(label), t("leaderboard-link"));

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
export const statusText = (own) =>
  t("own-status", { ...statusOf(own), ...(own?.result?.held && { status: "held" }) });
