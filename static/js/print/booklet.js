// Makes a booklet. Nothing costs a rank until the file itself is asked for.

import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { call, download, messageOf } from "../net/api.js";
import { ApiError } from "../net/errors.js";
import { attemptNamed, record } from "../solve/store.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { GAME_NAME } from "../ui/site.js";
import { booklet, form, list, references, mirrorForm, wantsNewPuzzles } from "./form.js";

/** @import {Reply} from "../net/routes.js" */

/** Puzzles made here to be printed. The player never had a rank on them to ask about. */
const madeHere = new Set();
/** @type {AbortController | null} */
let running = null;
let lastPlan = 0;

/** @param {string} text */
export const showStatus = (text) => setText(byId("order-status"), text);

/** @param {unknown} error */
function showError(error) {
  const isOffline = error instanceof ApiError && error.status === 0;
  setText(byId("order-error"), isOffline ? t("print-offline") : messageOf(error));
}

export async function drawPlan() {
  mirrorForm();
  showStatus("");
  const asked = ++lastPlan;
  if (!form.checkValidity()) return;
  /** @type {Partial<Reply<"/api/booklets/plan", "post">> & {error?: unknown}} */
  const plan = await call("/api/booklets/plan", booklet()).catch((error) => ({ error }));
  if (asked !== lastPlan) return;
  showError(plan.error ?? "");
  setText(byId("order-warning"), plan.warning ?? "");
  byId("sketch").hidden = !plan.sketch;
  if (!plan.sketch) return;
  const picture = byId("sketch-page", HTMLImageElement);
  picture.src = `data:image/svg+xml,${encodeURIComponent(plan.sketch)}`;
  setText(byId("sketch-caption"), t("print-pages", { count: plan.pages }));
}

/** Gives every puzzle that has a seed a new one. @param {AbortSignal} signal */
export async function makeAfresh(signal) {
  const puzzles = [];
  for (const old of references()) {
    const deal = parseReference(old)?.kind === "seed" && old.split("#")[0];
    const fresh = deal && (await call("/api/deals", { deal }, signal)).reference;
    if (fresh) madeHere.add(fresh);
    puzzles.push(fresh || old);
  }
  list(puzzles);
  mirrorForm();
}

/** @param {AbortSignal} signal */
export async function makePdf(signal) {
  showStatus(t("print-working"));
  // A booklet that cannot be made is refused before any work is done.
  await call("/api/booklets/plan", booklet(), signal);
  if (wantsNewPuzzles()) await makeAfresh(signal);
  const order = booklet();
  const { puzzles, solutions } = order;
  // A seed's board can take seconds to make. The server keeps it, so this is only for the progress.
  for (const [at, each] of puzzles.entries()) {
    if (parseReference(each)?.kind !== "seed") continue;
    showStatus(t("print-progress", { index: at + 1, count: puzzles.length }));
    await call("/api/booklets/cost", { puzzles: [each] }, signal);
  }
  const atStake = puzzles.filter((each) => !madeHere.has(each) || attemptNamed(each));
  if (atStake.length && !(await agreed(atStake, solutions, signal))) return showStatus("");
  showStatus(t("print-working"));
  const file = await download("/api/booklets", order, signal);
  for (const each of solutions ? puzzles : []) {
    const attempt = attemptNamed(each);
    if (attempt) record(attempt.puzzle, { type: "helped" });
  }
  const name = { game: GAME_NAME, solutions: String(solutions) };
  save(file, `${t("print-file-name", name)}.pdf`);
  showStatus(t("print-ready"));
}

/** @type {(puzzles: string[], solutions: boolean, signal: AbortSignal) => Promise<boolean>} */
async function agreed(puzzles, solutions, signal) {
  const { ranks: count } = await call("/api/booklets/cost", { puzzles, solutions }, signal);
  if (!count) return true;
  showStatus("");
  const text = solutions ? t("print-ask-solutions", { count }) : t("print-ask-text", { count });
  return confirmLoss(t("print-ask", { count }), text, t("print-ask-yes"), t("print-ask-no"));
}

/** One piece of work at a time, which Stop ends. @param {(signal: AbortSignal) => Promise<void>} work */
export async function runAlone(work) {
  if (running) return;
  const pressed = /** @type {HTMLElement} */ (document.activeElement);
  const { signal } = (running = new AbortController());
  showError("");
  showRunning(true);
  byId("stop").focus();
  try {
    await work(signal);
  } catch (error) {
    showStatus(signal.aborted ? t("print-stopped") : "");
    if (!signal.aborted) showError(error);
  }
  running = null;
  showRunning(false);
  (pressed.offsetParent ? pressed : byId("download")).focus();
}

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  byId("choices", HTMLFieldSetElement).disabled = isRunning;
  byId("stop").hidden = !isRunning;
  byId("download").ariaDisabled = isRunning ? "true" : null;
}

export const stopWork = () => running?.abort();
