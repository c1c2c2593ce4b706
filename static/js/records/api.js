// The shapes in which the server tells of tables, days, sets and the player.

import { call } from "../net/api.js";

/**
 * @typedef {object} Label a puzzle, named in a way that spoils nothing
 * @property {string} reference
 * @property {"chart" | "daily" | "seed" | "board"} kind
 * @property {number | null} number
 * @property {string | null} title
 * @property {string} path
 * @property {string} game
 * @property {string} size
 * @property {string | null} level
 * @property {string | null} date
 * @property {string} caption
 */

/** @typedef {{solve: number, name: string, time_ms: number, finished_at: number, place?: number}} Solve */

/** @typedef {import("../solve/state.js").Result & {solve: number, claimable: boolean, finished_at: number}} OwnResult */

/** @typedef {{attempt: string, assisted: boolean, result: OwnResult | null}} Own */

/** @typedef {{puzzle: Label, fell_at: number, beaten: Solve, best: Solve}} BeatenBest */

/** @typedef {{puzzle: Label, best: Solve | null, mine: Own | null, on_the_day: boolean}} Daily */

/** @typedef {Daily & {small: Daily}} Day */

/** @typedef {{current: number, longest: number}} Streak */

/**
 * @typedef {object} Records
 * @property {Label} puzzle
 * @property {Solve[]} records
 * @property {number} ranked
 * @property {{from_ms: number, to_ms: number, count: number}[]} histogram
 * @property {Own | null} mine
 * @property {number | null} beat the share of the other ranked solves that are slower
 */

/**
 * @param {string} reference
 * @returns {Promise<Records>}
 */
export const recordsOf = (reference) =>
  call(`/api/records?puzzle=${encodeURIComponent(reference)}`);
