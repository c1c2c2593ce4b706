// What the pages of a set work out from its document, and from what its maker types.

import { language, t } from "../core/messages.js";

/** @import {Member, PuzzleSet} from "../net/replies.js" */

export const MOST_PUZZLES = 20;

/** @param {number} deadline */
export const deadlineText = (deadline) =>
  new Date(deadline).toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {PuzzleSet} set */
export const ownMember = ({ standings }) => standings.find(({ yours }) => yours);

/** Of the whole seconds that are shown, so that a row adds up. @param {Member} member */
export const totalMs = ({ times }) =>
  times.reduce((sum, time) => sum + 1000 * Math.floor((time?.time_ms ?? 0) / 1000), 0);

/**
 * The names by which the page's parts say whom they are for.
 * @type {(set: PuzzleSet, wantsName: boolean) => string[]}
 */
export function rolesOf({ is_maker, joined, locked, removed }, wantsName) {
  if (is_maker) return joined ? ["maker", "member"] : wantsName ? ["maker", "newcomer"] : ["maker"];
  if (joined) return ["member"];
  return locked || removed ? ["shut-out"] : ["newcomer"];
}

/**
 * The first unfinished puzzle after this one, going round. It is -1 if there is no other.
 * @type {(set: PuzzleSet, after?: number) => number}
 */
export function nextIndex(set, after = -1) {
  const own = ownMember(set);
  const open = set.puzzles.flatMap(({ mine }, at) =>
    at === after || own?.times[at] || mine?.result ? [] : [at],
  );
  return open.find((at) => at > after) ?? open[0] ?? -1;
}

/** The play page of a puzzle, within its set. @type {(set: PuzzleSet, at: number) => string} */
export function playPath({ id, puzzles }, at) {
  const { path } = puzzles[at].puzzle;
  return `${path}${path.includes("?") ? "&" : "?"}set=${id}`;
}

/**
 * The numbers in text such as "1-5, 8". A range may run backwards.
 * @param {string} text
 */
export function numbersIn(text) {
  const tight = text.normalize("NFKC").replace(/\s*[-–~〜]\s*/g, "-");
  const parts = tight.split(/[\s,;、]+/).filter(Boolean);
  const ranges = parts.map((part) => /^(\d{1,6})(?:-(\d{1,6}))?$/.exec(part));
  if (!ranges.length || ranges.includes(null)) throw new Error(t("set-form-bad-numbers"));
  return ranges.flatMap((range) => {
    const [first, last] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
    const length = Math.abs(last - first) + 1;
    return Array.from({ length }, (_, at) => first + at * Math.sign(last - first));
  });
}

/** @typedef {PuzzleSet["puzzles"][number]["puzzle"] & {heading?: string | null}} Headed */

/** Its puzzles, each with the title that the maker gave it. @type {(set: PuzzleSet) => Headed[]} */
export const headedIn = ({ puzzles }) =>
  puzzles.map(({ puzzle, title }) => ({ ...puzzle, heading: title }));
