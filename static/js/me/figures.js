// The arithmetic of a player's progress. Pure.

/** @import {Label, OwnSolve} from "../net/replies.js" */

const LEVELS = [null, "easy", "medium", "hard", "expert"];
const AVERAGED = 5;

/**
 * The ranked times of each game, size and level, in that order. An average needs five.
 * @param {OwnSolve[]} solves newest first
 */
export function figuresByKind(solves) {
  /** @type {Map<string, {puzzle: Label, times: number[]}>} */
  const kinds = new Map();
  for (const { puzzle, result } of solves) {
    if (!result?.ranked || result.time_ms === null) continue;
    const key = `${puzzle.game} ${puzzle.size} ${LEVELS.indexOf(puzzle.level)}`;
    const kind = kinds.get(key) ?? { puzzle, times: [] };
    kind.times.push(result.time_ms);
    kinds.set(key, kind);
  }
  return [...kinds]
    .sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))
    .map(([, { puzzle, times }]) => {
      const sum = times.slice(0, AVERAGED).reduce((a, b) => a + b);
      const average = times.length < AVERAGED ? null : Math.round(sum / AVERAGED);
      return { puzzle, best: Math.min(...times), average };
    });
}
