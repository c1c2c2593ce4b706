// The pack: practice boards that the browser keeps with their steps, so that New game and Hint work
// with no server. Each is stored as "pack.SEED-REFERENCE", in its player's own place.

import { parseDeal } from "../core/deal.js";
import { language, t } from "../core/messages.js";
import { firstOfKind, parseReference, sizeText } from "../core/reference.js";
import { call, messageOf } from "../net/api.js";
import { hasCode, isRetryable } from "../net/errors.js";
import { pause } from "../net/retry.js";
import {
  keysUnder,
  place,
  playerKeys,
  read,
  readText,
  readTurn,
  remove,
  write,
} from "../storage/storage.js";
import { toast } from "../ui/notices.js";
import { allAttempts, onAttempts } from "./store.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Attempt} from "./state.js" */

/** @typedef {Reply<"/api/packs", "post"> & {language: string}} Packed */

/** For each game. */
const MOST = { kinds: 3, ofEachKind: 3, begun: 5 };
const LARGEST_AREA = 200;
/** Of the five million characters or so that storage holds, the rest is for the player's games. */
const CROWDED = 2_000_000;
const REST_MS = 1500;
/** With a practice board to offer, a deal is not waited for any longer than this. */
const PATIENCE_MS = 8000;

/** @type {(reference?: string) => Packed | null} */
export const packed = (reference) =>
  read(`pack.${reference}`, (stored) => {
    if (![stored.solution, stored.steps].every(Array.isArray) || !parseReference(stored.puzzle))
      throw new Error("The practice board is damaged.");
    return stored;
  });

/** A style counts as its level, since the server answers a level with a style. @param {string} reference */
function kindOf(reference) {
  const { game, size, level, style } = parseReference(reference) ?? {};
  return style ? `${game}/${size}-${level}` : reference.split("#")[0];
}

/** @param {string} game */
const boardsOf = (game) => keysUnder("pack.").filter((each) => each.startsWith(`${game}/`));

/** @param {string} game */
export function unbegun(game) {
  const begun = new Set(allAttempts().flatMap(({ names }) => names));
  return boardsOf(game).filter((each) => !begun.has(each));
}

/** @param {string} deal */
function areaOf(deal) {
  const [width, height = width] = parseDeal(deal).size.split("x").map(Number);
  return width * height;
}

/**
 * A fresh seed from the server, or else the nearest kind of board that the pack has.
 * @param {string} deal such as kurodoko/9x6-hard
 */
export async function freshReference(deal) {
  /** @param {string} each */
  const distance = (each) =>
    Math.abs(areaOf(kindOf(each)) - areaOf(deal)) + Number(kindOf(each) !== deal);
  const [spare] = unbegun(parseDeal(deal).game).sort((a, b) => distance(a) - distance(b));
  // A large board takes long to deal, even with a good connection.
  const timeout = spare && areaOf(deal) <= LARGEST_AREA ? PATIENCE_MS : undefined;
  try {
    return (await call("/api/deals", { deal }, timeout)).reference;
  } catch (error) {
    if (!spare && hasCode(error, "out_of_reach") && boardsOf(parseDeal(deal).game).length)
      /** @type {Error} */ (error).message = t("pack-used-up", { problem: messageOf(error) });
    if (!spare || !isRetryable(error)) throw error;
    toast(t("pack-taken", { size: sizeText(parseDeal(kindOf(spare)).size) }));
    return spare;
  }
}

/**
 * The kinds that the player has had dealt lately. One who keeps to the charts gets a single kind,
 * from their second chart on, and someone who tries one chart gets none.
 * @type {(game: string, attempts: Attempt[]) => string[]} the attempts are latest first
 */
function wantedKinds(game, attempts) {
  const dealt = attempts.flatMap(({ names }) => firstOfKind("seed", names)?.text ?? []).map(kindOf);
  const kinds = [...new Set(dealt)].filter((kind) => areaOf(kind) <= LARGEST_AREA);
  if (kinds.length || attempts.length < 2) return kinds.slice(0, MOST.kinds);
  const [held] = boardsOf(game).map(kindOf);
  const { chart, puzzle } = attempts.find((each) => each.chart) ?? {};
  if (held) return [held];
  return chart && puzzle ? [`${game}/${parseReference(puzzle)?.size}-${chart.grade}`] : [];
}

/**
 * Drops what is no longer of use.
 * @param {string} game
 * @returns {string[]} the kinds that are short of a board, the shortest first
 */
export function tidy(game) {
  const attempts = allAttempts().filter(({ puzzle }) => puzzle.startsWith(`${game}/`));
  const [kinds, boards, spare] = [wantedKinds(game, attempts), boardsOf(game), unbegun(game)];
  const inPlay = attempts
    .flatMap(({ names, result, id }) => (result && id ? [] : names))
    .filter((name) => boards.includes(name))
    .slice(0, MOST.begun);
  const kept = spare.filter(
    (each) => kinds.includes(kindOf(each)) && packed(each)?.language === language,
  );
  for (const each of boards) if (![...inPlay, ...kept].includes(each)) remove(`pack.${each}`);
  /** @param {string} kind */
  const count = (kind) => kept.filter((each) => kindOf(each) === kind).length;
  return kinds.filter((kind) => count(kind) < MOST.ofEachKind).sort((a, b) => count(a) - count(b));
}

/** With no service worker, no page would open offline. */
function isWorthFilling() {
  const { serviceWorker, onLine, connection } = /** @type {any} */ (navigator);
  if (!serviceWorker?.controller || !onLine || connection?.saveData) return false;
  return playerKeys().reduce((sum, key) => sum + (readText(key)?.length ?? 0), 0) < CROWDED;
}

/** The kinds of which the server keeps no practice boards. @type {Set<string>} */
const refused = new Set();

/** Other players at this browser may have filled its storage. */
let isFull = false;

function giveUp() {
  isFull = true;
  return false;
}

/** Fetches one board. @type {(game: string) => Promise<boolean>} whether to go on */
export async function addOne(game) {
  const deal = !isFull && isWorthFilling() && tidy(game).find((kind) => !refused.has(kind));
  if (!deal) return false;
  const [width, height] = parseDeal(deal).size.split("x").map(Number);
  const turned = width > height && matchMedia("(pointer: coarse)").matches;
  try {
    const board = await call("/api/packs", { deal, turned });
    // The player may have been forgotten meanwhile.
    if (readTurn().place !== place) return false;
    write(`pack.${board.reference}`, { ...board, language }, giveUp);
  } catch (error) {
    if (isRetryable(error)) return false;
    refused.add(deal);
  }
  return true;
}

/** Fills it now, and again whenever a puzzle begins or the network returns. @param {string} game */
export function keepFilled(game) {
  let isFilling = false;
  async function fill() {
    if (isFilling) return;
    isFilling = true;
    do await pause(REST_MS);
    while (await addOne(game));
    isFilling = false;
  }
  onAttempts(fill);
  addEventListener("online", fill);
  fill();
}
