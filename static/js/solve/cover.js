// The cover over a puzzle that has not been begun. Under it there is no clock, no row on the server
// and no number on the page. It stays until a start has been answered.

import { listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { timeText } from "../core/time.js";
import { call, messageOf } from "../net/api.js";
import { ApiError, isRetryable } from "../net/errors.js";
import { retry } from "../net/retry.js";
import { topDialog } from "../ui/dialogs.js";
import { byId, make, setText } from "../ui/dom.js";
import { askBeforeLeaving, guardBack } from "../ui/leaving.js";
import { hasPosition } from "./address.js";
import { timeToBeat } from "./heading.js";
import { canStartOffline, lookUp, newTicket, start, startOffline, startPacked } from "./start.js";
import { attemptNamed, onAttempts } from "./store.js";
import { previewText } from "./text.js";
import { drawTitle } from "./title.js";

/** @import {Game} from "../games/game.js" */
/** @import {Best} from "../net/replies.js" */

/** @typedef {{puzzle: string, wantsPosition?: boolean}} Opened */

const SLOW_MS = 4000;

const cover = byId("cover");
const startButton = byId("cover-start");
const positionButton = byId("cover-position");
const unrankedButton = byId("cover-unranked");
const status = byId("cover-status");

/** What still works under the cover. The rest belongs to the last puzzle's board. */
const ALLOWED = ["step", "jump", "primary", "secondary", "settings", "controls", "demo", "report"];

/** @param {import("../core/actions.js").Action} action */
function onAction({ type }) {
  if (cover.hidden || topDialog()) return false;
  const isChoice = ["primary", "secondary"].includes(type);
  if (type === "back") byId("way-out").click();
  else if (isChoice && document.activeElement === document.body) startButton.click();
  else return !ALLOWED.includes(type);
  return true;
}

/**
 * Says why there is no puzzle to start.
 * @param {unknown} error
 */
export function showRefusal(error) {
  const problem = messageOf(error);
  showCover(true);
  startButton.hidden = true;
  setText(status, isRetryable(error) ? t("start-needs-server", { problem }) : problem);
}

/** @param {boolean} covered */
function showCover(covered) {
  // Listening afresh puts the cover ahead of the board.
  if (covered && cover.hidden) listen(onAction);
  cover.hidden = !covered;
  document.querySelector("main")?.classList.toggle("covered", covered);
}

/**
 * Waits until the puzzle has been begun, here or anywhere.
 * @param {Game} game
 * @param {string} reference
 * @param {boolean} atOnce whether the player has already asked to start it
 * @param {Promise<Best | null>} rival
 * @returns {Promise<Opened>}
 */
export async function uncover(game, reference, atOnce, rival) {
  const known = attemptNamed(reference);
  const done = new AbortController();
  /** @type {Opened} */
  const opened =
    known ??
    (await new Promise((resolve) => {
      let isStarting = false;
      /** @param {boolean} wantsPosition */
      const begin = (wantsPosition) => {
        if (isStarting) return;
        isStarting = true;
        guardBack();
        keepStarting(reference, done.signal).then(
          (puzzle) => resolve({ puzzle, wantsPosition }),
          (error) => done.signal.aborted || showRefusal(error),
        );
        unrankedButton.onclick = () =>
          startOffline(game, reference).then(
            (puzzle) => resolve({ puzzle, wantsPosition }),
            (error) => setText(status, messageOf(error)),
          );
      };
      startButton.onclick = () => begin(false);
      positionButton.onclick = () => begin(true);
      positionButton.hidden = byId("cover-position-note").hidden = !hasPosition();
      // It may turn out to have been begun in another browser, or be begun in another tab.
      onAttempts(() => {
        const found = !isStarting && !done.signal.aborted && attemptNamed(reference);
        if (found) resolve({ puzzle: found.puzzle });
      });
      [startButton.hidden, startButton.ariaDisabled, unrankedButton.hidden] = [false, null, true];
      for (const line of [status, byId("cover-best"), byId("cover-par")]) line.replaceChildren();
      showCover(true);
      startButton.focus();
      if (atOnce) begin(false);
      else describe(game, reference, rival, done.signal);
    }));
  done.abort();
  showCover(false);
  return opened;
}

/** @type {(game: Game, reference: string, rival: Promise<Best | null>, done: AbortSignal) => Promise<void>} */
async function describe(game, reference, rival, done) {
  setText(byId("cover-prospect"), previewText(null));
  const [known, friend] = await Promise.all([lookUp(reference).catch(() => null), rival]);
  if (done.aborted) return;
  if (known) drawTitle(game, reference, known.label);
  const reason = known?.flaw ?? known?.reason;
  setText(byId("cover-prospect"), previewText(reason));
  const best = known?.best ?? null;
  const isVacant = Boolean(known) && !reason && known?.label.kind !== "seed";
  byId("cover-best").replaceChildren(...timeToBeat({ rival: friend, best, isVacant }));
  if (!known || known.flaw) return;
  const par = await call(`/api/par?puzzle=${encodeURIComponent(reference)}`).catch(() => null);
  if (!par || done.aborted) return;
  byId("cover-par").replaceChildren(
    make("b", {}, t("par-time", { time: timeText(par.par_ms) })),
    make("span", { className: "fine" }, t("par-source", par)),
  );
}

/**
 * Tries until the server answers, and offers an unranked start once that is taking long.
 * @type {(reference: string, signal: AbortSignal) => Promise<string>}
 */
async function keepStarting(reference, signal) {
  const packed = startPacked(reference);
  if (packed) return packed;
  const ticket = newTicket();
  let mayHaveStarted = false;
  let isAsking = false;
  askBeforeLeaving(() => isAsking || mayHaveStarted);
  /** @param {string} problem */
  function showTrouble(problem) {
    const offline = canStartOffline(reference);
    const text = offline ? t("start-retrying", { problem }) : t("start-retrying-deal", { problem });
    setText(status, text);
    unrankedButton.hidden = !offline;
  }
  const slow = setTimeout(
    () => canStartOffline(reference) && showTrouble(t("start-slow")),
    SLOW_MS,
  );
  cover.classList.add("working");
  startButton.ariaDisabled = "true";
  positionButton.hidden = true;
  setText(status, t("start-working", { kind: parseReference(reference)?.kind }));
  async function attempt() {
    await untilVisible();
    signal.throwIfAborted();
    isAsking = true;
    return start(reference, ticket, signal).finally(() => (isAsking = false));
  }
  /** @param {unknown} error */
  function onTrouble(error) {
    clearTimeout(slow);
    mayHaveStarted ||= error instanceof ApiError && error.timedOut;
    showTrouble(messageOf(error));
  }
  try {
    return await retry(attempt, { signal, onTrouble });
  } finally {
    clearTimeout(slow);
    cover.classList.remove("working");
  }
}

/** A tab in the background must not start the clock. */
async function untilVisible() {
  while (document.hidden) {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  }
}
