// Keeps up with a document that the server changes. `PATH` gives it, and `PATH/events` sends it
// again at each change. A stream can die without a word, as when a phone sleeps, so it is replaced
// whenever the page wakes or has heard nothing for a while.

import { ROOT, call, isRetryable, pauseAfter } from "./api.js";

const QUIET_MS = 30_000;

/**
 * @template T
 * @typedef {object} Listener
 * @property {(latest: T) => void} onChange
 * @property {(error: unknown) => void} onGone the server refuses for good, and following has ended
 * @property {(error: unknown) => void} onTrouble why the document may be stale; null once it is not
 */

/**
 * @template T
 * @param {string} path
 * @param {Listener<T>} listener
 * @returns {{refresh: () => Promise<void>, stop: () => void}}
 */
export function follow(path, { onChange, onGone, onTrouble }) {
  /** @type {EventSource | undefined} */
  let stream;
  /** Each refresh takes a turn, and whatever an earlier turn was waiting for is dropped. */
  let turn = 0;
  let [failures, quietTimer, isStopped] = [0, 0, false];

  function hangUp() {
    stream?.close();
    clearTimeout(quietTimer);
    return ++turn;
  }

  /** @param {T} latest */
  function hear(latest) {
    clearTimeout(quietTimer);
    quietTimer = setTimeout(refresh, QUIET_MS);
    onTrouble(null);
    onChange(latest);
  }

  /** @param {unknown} [error] */
  async function retry(error) {
    const mine = hangUp();
    await pauseAfter(error, failures++);
    if (mine === turn) refresh();
  }

  /** Asks plainly first, since a stream that is refused does not say why. */
  async function refresh() {
    if (isStopped) return;
    const mine = hangUp();
    let latest;
    try {
      latest = await call(path, undefined, 10_000);
    } catch (error) {
      if (mine !== turn) return;
      isStopped = !isRetryable(error);
      if (isStopped) return onGone(error);
      onTrouble(error);
      return void retry(error);
    }
    if (mine !== turn) return;
    stream = new EventSource(`${ROOT}${path}/events`);
    stream.onerror = () => retry();
    stream.onmessage = ({ data }) => {
      failures = 0;
      hear(JSON.parse(data));
    };
    hear(latest);
  }

  addEventListener("online", refresh);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  refresh();
  return {
    refresh,
    stop() {
      isStopped = true;
      hangUp();
    },
  };
}
