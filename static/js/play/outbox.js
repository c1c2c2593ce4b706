// Finishes that the server has yet to answer. Each is stored before it is sent, and is sent until
// it is answered, by whichever page of the site is open. The server counts a finish once, however
// often it comes. The finishes of one play go in order.
//
//   addFinish ─> storage ─> its mode's `send`, with retries ─> the answer ─> the player is told

import { retry } from "../net/retry.js";
import { keysUnder, read, remove, watchUnder, write } from "../storage/storage.js";
import { isHeld } from "./tabs.js";

/** @import {Logged} from "../core/history.js" */

/**
 * @typedef {object} Finish
 * @property {string} mode
 * @property {string} play names the attempt, the room or the run
 * @property {number} number its place among that play's finishes: the round, or the run's board
 * @property {Logged[]} moves
 * @property {number} [after] how many of the moves the server has already
 */

/**
 * The server's reply, or its refusal. With `isDelay` it is a failure that will be retried.
 * @template [R=unknown]
 * @typedef {{reply?: R, error?: unknown, isDelay?: boolean}} Answer
 */

/**
 * @template [R=void] the reply to a finish
 * @typedef {object} Mode
 * @property {(finish: Finish) => Promise<R>} send one try
 * @property {(finish: Finish, answer: Answer<R>, isShown: boolean) => void} tell says what became of
 *   it; `isShown` is whether this page is showing it
 * @property {(play?: string) => Finish[]} [kept] finishes that the mode stores by itself
 */

const PREFIX = "outbox.";

/** @type {Record<string, Mode<any>>} */
const modes = {};
/** @type {Map<string, Promise<void>>} */
const deliveries = new Map();
/** @type {Map<string, (answer: Answer<any>, number?: number) => boolean>} */
const watchers = new Map();

/** Fires "delay" when a finish has to wait, and "sent" when old ones have been answered. */
export const outboxEvents = new EventTarget();

/** @param {typeof modes} named */
export const addModes = (named) => Object.assign(modes, named);

/** A request that hangs costs its finish time, so only a long log is given long. @param {{moves: Logged[]}} finish */
export const timeoutOf = ({ moves }) => 5000 + moves.length;

/** @param {Finish} finish */
const keyOf = ({ play, number }) => `${PREFIX}${play}/${number}`;

/** @param {Finish} stored */
function checked(stored) {
  const isSound = modes[stored.mode] && Array.isArray(stored.moves) && stored.number >= 1;
  if (!isSound) throw new Error("The saved finish is damaged.");
  return stored;
}

/** In the order in which they will be sent. @param {string} [play] without one, those of all */
export const waiting = (play) => [
  ...keysUnder(PREFIX)
    .flatMap((key) => read(PREFIX + key, checked) ?? [])
    .filter((finish) => !play || finish.play === play)
    .sort((a, b) => a.number - b.number),
  ...Object.values(modes).flatMap((mode) => mode.kept?.(play) ?? []),
];

/** Resolves when it has been answered. A second one of the same number changes nothing. @param {Finish} finish */
export function addFinish(finish) {
  if (!read(keyOf(finish), checked)) write(keyOf(finish), finish);
  return deliver(finish.play);
}

/** Resolves when nothing of this play is waiting. @param {string} play */
export function deliver(play) {
  // Begun a moment later, so that it is in the map before it can take itself out.
  const delivery = deliveries.get(play) ?? Promise.resolve(play).then(sendInOrder);
  deliveries.set(play, delivery);
  return delivery;
}

/** @param {string} play */
async function sendInOrder(play) {
  try {
    for (let finish; (finish = waiting(play)[0]);) await send(finish);
  } finally {
    deliveries.delete(play);
  }
}

/** @param {Finish} finish */
async function send(finish) {
  const { play, number } = finish;
  const mode = modes[finish.mode];
  /** @param {Answer} answer */
  function tell(answer) {
    const isShown = watchers.get(play)?.(answer, number) ?? false;
    mode.tell(finish, answer, isShown);
    if (answer.isDelay) outboxEvents.dispatchEvent(new Event("delay"));
  }
  // Another tab may have delivered it meanwhile, or the browser have gone to another player.
  const attempt = async () =>
    waiting(play).some((each) => each.number === number) ? { reply: await mode.send(finish) } : {};
  const answer = await retry(attempt, {
    onTrouble: (error) => tell({ error, isDelay: true }),
  }).catch((error) => ({ error }));
  remove(keyOf(finish));
  tell(answer);
}

/**
 * For the page that shows a play. It gets each answer, and an empty one when another tab adds or
 * delivers a finish. It says whether it is showing the finish of that number.
 * @type {<R>(play: string, watcher: (answer: Answer<R>, number?: number) => boolean, signal?: AbortSignal) => void}
 */
export function watchPlay(play, watcher, signal) {
  watchers.set(play, watcher);
  signal?.addEventListener("abort", () => watchers.delete(play));
  const onOtherTab = () => {
    deliver(play);
    watcher({});
  };
  watchUnder(`${PREFIX}${play}/`, onOtherTab, signal);
}

/**
 * Sends what closed pages left behind, one play at a time. It resolves when all is answered or
 * something has to wait, and sending then goes on.
 * @returns {Promise<unknown>}
 */
export function sendLeftovers() {
  const done = new AbortController();
  async function sendAll() {
    const plays = new Set(waiting().map(({ play }) => play));
    // Only the page that holds a first solve's ticket can rank it.
    for (const play of plays) await ((await isHeld(play)) ? plays.delete(play) : deliver(play));
    if (plays.size) outboxEvents.dispatchEvent(new Event("sent"));
  }
  const delayed = new Promise((resolve) => outboxEvents.addEventListener("delay", resolve, done));
  return Promise.race([sendAll(), delayed]).finally(() => done.abort());
}
