// Keeps up with a document that the server changes. `PATH` gives it, and `PATH/events` sends it
// again at each change. The page asks for it instead wherever a stream would do harm or no good:
//
//   a stream that goes silent   it has died, or a proxy is holding it back
//   a hidden tab, or one of many   over HTTP/1.1 all tabs share six connections

import { ROOT, call } from "./api.js";
import { ApiError } from "./errors.js";
import { pause, retry } from "./retry.js";

/** @import {Known, Reply} from "./routes.js" */

/** The server says something at once, and then every two seconds. */
const SILENCE_MS = { first: 2000, then: 4000 };
/** A hidden page still asks, so that its player is not taken to be away. */
const POLL_MS = { shown: 2000, hidden: 30_000 };
const STREAM_AGAIN_MS = 30_000;
const REOPEN_MS = 500;
const MOST_STREAMS = 3;

/** @typedef {{refresh: () => Promise<void>, stop: () => void}} Following */

/**
 * @template T
 * @typedef {object} Listener
 * @property {(latest: T) => void} onChange
 * @property {(error: unknown) => void} onGone the server refuses for good, and following has ended
 * @property {(error: unknown) => void} onTrouble why the document may be stale; null once it is not
 * @property {(latest: T) => number | null} [dueIn] the ms to a change that must not be seen late
 * @property {(before: T, change: any) => T} [changed] with it, the stream sends only what changes
 */

/**
 * @template {string} P
 * @param {Known<P>} path
 * @param {Listener<Reply<P>>} listener
 * @returns {Following}
 */
export function follow(path, { onChange, onGone, onTrouble, dueIn, changed }) {
  const [route, ...query] = path.split("?");
  const events = `${route}/events?${[...query, ...(changed ? ["changes=true"] : [])].join("&")}`;
  const stopped = new AbortController();
  let current = new AbortController();
  let pollUntil = 0;

  /** @type {(signal: AbortSignal, answered: () => void) => Promise<void>} */
  async function keepUp(signal, answered) {
    /** @param {unknown} error */
    function noteTrouble(error) {
      pollUntil = 0;
      onTrouble(error);
      answered();
    }
    /** @type {Reply<P>} */
    let latest;
    /** @type {(data: any, isChange: boolean) => void} */
    const onEvent = (data, isChange) =>
      onChange((latest = isChange && changed ? changed(latest, data) : data));
    while (!signal.aborted) {
      latest = /** @type {Reply<P>} */ (
        await retry(() => call(path, undefined, 5000), { signal, onTrouble: noteTrouble })
      );
      signal.throwIfAborted();
      onTrouble(null);
      onChange(latest);
      answered();
      const dueMs = dueIn?.(latest) ?? null;
      if (document.hidden) await pause(POLL_MS.hidden, signal);
      else if (dueMs !== null || performance.now() < pollUntil)
        await pause(Math.min(POLL_MS.shown, dueMs ?? Infinity), signal);
      else if (await readStream(events, onEvent, signal)) await pause(REOPEN_MS, signal);
      else pollUntil = performance.now() + STREAM_AGAIN_MS;
    }
  }

  /** Starts afresh, and resolves at the first answer or failure. @returns {Promise<void>} */
  function refresh() {
    current.abort();
    if (stopped.signal.aborted) return Promise.resolve();
    const { signal } = (current = new AbortController());
    return new Promise((answered) =>
      keepUp(signal, answered).catch((error) => {
        answered();
        if (signal.aborted) return;
        if (!(error instanceof ApiError)) throw error;
        stop();
        onGone(error);
      }),
    );
  }

  function stop() {
    stopped.abort();
    current.abort();
  }

  addEventListener("online", refresh, stopped);
  addEventListener("pagehide", () => current.abort(), stopped);
  addEventListener("pageshow", (event) => event.persisted && refresh(), stopped);
  document.addEventListener("visibilitychange", refresh, stopped);
  refresh();
  return { refresh, stop };
}

/**
 * Reads server-sent events. An EventSource would hide the comments that show the stream is alive.
 * @type {(path: string, onData: (data: any, isChange: boolean) => void, signal: AbortSignal) => Promise<boolean>}
 *   false if it was given up, so that another would fare no better
 */
async function readStream(path, onData, signal) {
  if (signal.aborted) return true;
  const reading = new AbortController();
  signal.addEventListener("abort", () => reading.abort(), reading);
  let isGivenUp = false;
  function giveUp() {
    isGivenUp = true;
    reading.abort();
  }
  let silence = setTimeout(giveUp, SILENCE_MS.first);
  const tabs = new BroadcastChannel("streams");
  let newerStreams = 0;
  tabs.onmessage = () => ++newerStreams < MOST_STREAMS || giveUp();
  tabs.postMessage("opened");

  const response = await fetch(ROOT + path, reading).catch(() => null);
  if (response && !response.ok) giveUp();
  const reader = response?.body?.pipeThrough(new TextDecoderStream()).getReader();
  let lastLine = "";
  for (let unread = "", piece; (piece = (await reader?.read().catch(() => null))?.value);) {
    const lines = (unread + piece).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("data:")) onData(JSON.parse(line.slice(5)), lastLine === "event: change");
      lastLine = line;
    }
    // A proxy that sends only full buffers stops in the middle of a line.
    if (unread) continue;
    clearTimeout(silence);
    silence = setTimeout(giveUp, SILENCE_MS.then);
  }
  clearTimeout(silence);
  reading.abort();
  tabs.close();
  return !isGivenUp;
}
