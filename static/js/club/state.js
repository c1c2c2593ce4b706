// What a club's pages work out from its document.

/** @typedef {import("../net/routes.js").Reply<"/api/clubs/{code}">} Club */
/** @typedef {Club["assignments"][number]} Assignment */
/** @typedef {NonNullable<Club["mine"]>} Results */
/** An assignment, with what one member has made of it. @typedef {Assignment & {done: number, earned: number}} Task */

export const MOST_MEMBERS = 200;

/** A room stays open for hours. Once it has been unused for this long, it gives way to homework. */
const LIVE_MS = 600_000;

/** A key in fours and a code in threes, to be read and typed. @param {string} letters */
export const grouped = (letters) =>
  letters.match(letters.length % 4 ? /.{1,3}/g : /.{4}/g)?.join(" ") ?? "";

/**
 * The key in what was typed for a code: alone, after its club's code, or in a card's link.
 * @type {(typed: string) => {code?: string, key: string} | null}
 */
export function cardIn(typed) {
  const tight = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "");
  const found = /^(\w{9})?(\w{8})$/.exec(tight) ?? /\/C\/(\w{9})#KEY=(\w{8})/.exec(tight);
  return found && { code: found[1], key: found[2] };
}

/** Newest first. @type {(club: Club, results: Results) => Task[]} */
export const tasksOf = ({ assignments }, { done, earned }) =>
  assignments.map((each, at) => ({ ...each, done: done[at], earned: earned[at] }));

/** The newest race, if its room is open. @type {<T extends Assignment>(given: T[]) => T | undefined} */
export function openRace(given) {
  const race = given.find(({ kind }) => kind === "race");
  return race?.is_open ? race : undefined;
}

/**
 * A member's tasks. To do: a live race, then whatever is due soonest, then the oldest.
 * @type {(club: Club, now: number) => {toDo: Task[], past: Task[]}}
 */
export function agendaOf(club, now) {
  const tasks = club.mine ? tasksOf(club, club.mine) : [];
  if (club.season_number < club.seasons) return { toDo: [], past: tasks };
  const toDo = tasks
    .filter(({ kind, is_open, done, parts }) => kind !== "race" && is_open && done < parts)
    .sort((a, b) => (a.deadline ?? Infinity) - (b.deadline ?? Infinity) || a.id - b.id);
  const race = openRace(tasks);
  if (race && now < Number(race.active_at) + LIVE_MS) toDo.unshift(race);
  return { toDo, past: tasks.filter((task) => !toDo.includes(task)) };
}

/** A set or a room knows its club, and a lesson is told. @type {(code: string, given: Assignment) => string | null} */
export const pathTo = (code, { kind, path }) => (kind === "lesson" ? `${path}?club=${code}` : path);

/**
 * One cell of the teacher's grid. A race shows its points, and the rest how much is done.
 * @type {(task: Task) => {state: "all" | "some" | "missed" | "none", text: string}}
 */
export function cellOf({ kind, is_open, parts, done, earned }) {
  if (!done) return { state: is_open ? "none" : "missed", text: "–" };
  if (kind === "race") return { state: "all", text: `+${earned}` };
  return { state: done < parts ? "some" : "all", text: `${done}/${parts}` };
}

/** How many have finished the assignment at this index. @type {(club: Club, at: number) => number} */
export const finishedBy = ({ members, assignments }, at) =>
  members.filter(({ done }) => done[at] >= assignments[at].parts).length;

/** Nobody has a place without a point, though a new season's table has everyone first. @param {Club["season"][number]} row */
export const placeOf = ({ place, points }) => (points ? place : undefined);
