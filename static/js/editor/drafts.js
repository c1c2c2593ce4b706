// The drafts that this browser keeps. Each is "draft.NAME", where a game's first has the game's
// name, and its later ones "GAME.N".

import { keysUnder, read, remove, watch, write } from "../storage/storage.js";

/**
 * @typedef {object} Saved
 * @property {string[]} ids each version of the board
 * @property {number} index of the present one
 * @property {boolean} [symmetry]
 * @property {boolean} [checking]
 * @property {string} [title]
 * @property {number} [at] when it last changed
 */

const PREFIX = "draft.";
const BLANK = /:[a-z]*$/;

/** @param {string} name */
const gameOf = (name) => name.split(".")[0];

/** @param {Saved} saved */
function checked(saved) {
  if (typeof saved.ids[saved.index] !== "string") throw new Error("The draft is damaged.");
  return saved;
}

/** @type {<T>(name: string, revive: (saved: Saved) => T) => T | null} */
export const readDraft = (name, revive) => read(PREFIX + name, (saved) => revive(checked(saved)));

/** @type {(name: string, saved: Saved) => unknown} */
export const writeDraft = (name, saved) => write(PREFIX + name, saved);

/** @param {string} name */
export const removeDraft = (name) => remove(PREFIX + name);

/** @type {(name: string, callback: () => void) => void} */
export const watchDraft = (name, callback) => watch(PREFIX + name, callback);

/** The latest to change first. Merely opening the editor saves one, which `isUnused`. */
export const allDrafts = () =>
  keysUnder(PREFIX)
    .flatMap((name) => readDraft(name, (saved) => summaryOf(name, saved)) ?? [])
    .sort((a, b) => b.at - a.at);

/** @param {string} name @param {Saved} saved */
const summaryOf = (name, { ids, index, title = "", at = 0 }) => ({
  name,
  game: gameOf(name),
  id: ids[index],
  title,
  at,
  isUnused: ids.every((id) => BLANK.test(id)),
});

/** A name under which nothing of worth is kept. @param {string} game */
export function freeName(game) {
  const used = new Set(allDrafts().flatMap((it) => (it.isUnused ? [] : it.name)));
  let name = game;
  for (let number = 2; used.has(name); number++) name = `${game}.${number}`;
  return name;
}

/**
 * Keeps a board as a draft, unless one already shows it.
 * @type {(game: string, id: string, title?: string, more?: Partial<Saved>) => string} its name
 */
export function addDraft(game, id, title = "", more = {}) {
  const same = allDrafts().find((it) => it.game === game && it.id === id);
  const name = same?.name ?? freeName(game);
  const saved = (same && readDraft(name, (it) => it)) || { ids: [id], index: 0 };
  writeDraft(name, { ...saved, title: title || same?.title, at: Date.now(), ...more });
  return name;
}

/** From a player's file. It takes the place of no draft here. @type {(name: string, saved: Saved) => void} */
export function importDraft(name, saved) {
  if (!Array.isArray(saved?.ids) || typeof saved.ids[saved.index] !== "string") return;
  const { game, id, isUnused } = summaryOf(name, saved);
  const isHere = allDrafts().some((it) => it.game === game && it.id === id);
  if (!isUnused && !isHere) writeDraft(freeName(game), saved);
}

/** The editor's page for a draft, from the site's root. @param {string} name */
export const editorPath = (name) => `/${gameOf(name)}/editor?draft=${name.split(".")[1] ?? 1}`;

/**
 * The draft that the editor's address asks for: `?draft=N`, `?draft=new`, or else the latest.
 * @type {(game: string, asked: string | null) => string}
 */
export function draftAsked(game, asked) {
  if (asked === "new") return freeName(game);
  if (asked && /^[1-9]\d{0,5}$/.test(asked)) return asked === "1" ? game : `${game}.${asked}`;
  return allDrafts().find((it) => it.game === game)?.name ?? game;
}
