// How far the player is with each puzzle, from what the browser and the server each know. Pure.

import { isUnclaimed } from "../solve/state.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Attempt} from "../solve/state.js" */

/**
 * What the server says of a puzzle.
 * @typedef {Pick<Reply<"/api/atlas/{game}">["charts"][number], "best" | "mine">} ServerState
 */

/**
 * The server's result wins. The browser's stands where the server has none, as after a finish
 * that is still unsent, but the server alone knows what can be claimed.
 * @param {Attempt | undefined} attempt
 * @param {ServerState | undefined} serverState undefined until the server has answered
 */
export function progressOf(attempt, serverState) {
  const result = serverState?.mine?.result ?? attempt?.result ?? null;
  const state = result ? "solved" : attempt || serverState?.mine ? "begun" : "new";
  const unclaimed = serverState
    ? Boolean(serverState.mine?.result?.claimable)
    : isUnclaimed(result);
  return { state, result, unclaimed };
}

/**
 * @typedef {object} Unfinished
 * @property {string} reference the one by which the player knows it
 * @property {Attempt} [attempt] none, if it was begun in another browser
 */

/**
 * The games in progress: this browser's in the order given, then those that only the server knows.
 * @param {Attempt[]} attempts
 * @param {Map<string, ServerState>} serverState by reference
 * @returns {Unfinished[]}
 */
export function unfinishedGames(attempts, serverState) {
  const elsewhere = new Map(serverState);
  const here = attempts.flatMap((attempt) => {
    const references = [attempt.chart?.reference ?? [], attempt.names, attempt.puzzle].flat();
    const known = references.find((reference) => elsewhere.has(reference)) ?? "";
    const { state } = progressOf(attempt, elsewhere.get(known));
    elsewhere.delete(known);
    return state === "begun" ? [{ reference: references[0], attempt }] : [];
  });
  // A puzzle that was only printed is being played on paper, if at all.
  const begun = [...elsewhere].filter(
    ([, { mine }]) => mine && !mine.result && mine.cause !== "printed",
  );
  return [...here, ...begun.map(([reference]) => ({ reference }))];
}

/**
 * The first chart after the one last solved that is neither solved nor put away, going round.
 * @param {number} count how many charts the game has
 * @param {number[]} solved the latest first
 * @param {number[]} putAway
 */
export function nextChart(count, solved, putAway) {
  const inTurn = Array.from(
    { length: count },
    (_, step) => (((solved[0] ?? 0) + step) % count) + 1,
  );
  return inTurn.find((number) => !solved.includes(number) && !putAway.includes(number));
}

/**
 * The charts of one game that this browser has seen solved, in the order given.
 * @type {(game: string, attempts: Attempt[]) => number[]}
 */
export const chartsSolved = (game, attempts) =>
  attempts.flatMap(({ chart, result }) =>
    result && chart?.reference.startsWith(`${game}/`) ? chart.number : [],
  );
