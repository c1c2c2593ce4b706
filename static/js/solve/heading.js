// The heading: the clock, whether the attempt can rank, and the time to beat.

import { rich, t } from "../core/messages.js";
import { exactTime, timeText } from "../core/time.js";
import { keepAwake } from "../play/screen.js";
import { onSettings, settings } from "../storage/settings.js";
import { byId, make, playerName, setText } from "../ui/dom.js";
import { onAttempts } from "./store.js";
import { standingText } from "./text.js";

/** @import {Best} from "../net/replies.js" */
/** @import {PlayPage} from "./page.js" */

let timer = 0;

/** @param {PlayPage} play */
export function attachHeading(play) {
  onAttempts(() => drawHeading(play));
  document.addEventListener("visibilitychange", () => tick(play));
  addEventListener("pageshow", () => tick(play));
  onSettings(() => tick(play));
}

/** @param {{rival: Best | null, best: Best | null, isVacant: boolean, isSolved?: boolean}} times */
export function timeToBeat({ rival, best, isVacant, isSolved }) {
  const shown = rival ?? best;
  if (!shown) return isVacant ? [t("heading-no-best")] : [];
  return rich("heading-best", {
    whose: rival ? "rival" : isSolved ? "best" : "target",
    time: make("b", {}, exactTime(shown.time_ms)),
    name: playerName(shown.name),
  });
}

/** @param {PlayPage} play */
export function drawHeading(play) {
  const { attempt, whyUnranked } = play.solve;
  const isSolved = Boolean(attempt.result);
  const isVacant = !whyUnranked && !isSolved && !play.solve.nameAs("seed");
  const { rival } = play.visit;
  byId("best").replaceChildren(...timeToBeat({ rival, best: attempt.best, isVacant, isSolved }));
  tick(play);
}

/** @param {PlayPage} play */
function tick(play) {
  const { attempt, clock, holdsRank } = play.solve;
  const { elapsed } = clock;
  const isRunning = holdsRank || (!attempt.result && attempt.flaw !== "no_moves");
  keepAwake(isRunning && !document.hidden && !play.solve.isClosed);
  if (play.solve.isClosed) return;
  const ticking = isRunning && settings.showClock;
  setText(byId("clock"), ticking ? timeText(elapsed) : "");
  setText(byId("standing"), standingText(attempt, elapsed));
  byId("standing").classList.toggle("ranks", holdsRank);
  play.solve.checkClock();
  clearTimeout(timer);
  if (ticking && !document.hidden) timer = setTimeout(tick, 1000 - (elapsed % 1000), play);
}
