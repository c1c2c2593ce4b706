// The run's page. One card is both the cover and the result, so Start and Again are one button:
//
//   cover ── Start ──> playing ── time is up, or End ──> result ── Again ──> playing
//
// From the result, its last board can be finished as practice.

import { openBoard } from "../board/page-board.js";
import { t } from "../core/messages.js";
import { loadGame } from "../games/game.js";
import { call, messageOf } from "../net/api.js";
import { pause } from "../net/retry.js";
import { sendLeftovers, waiting } from "../play/outbox.js";
import { Practice, practiceSlot, remembered } from "../play/practice.js";
import { keepInPage, pageState } from "../storage/page-state.js";
import { chime } from "../ui/chime.js";
import { confirmLoss, topDialog } from "../ui/dialogs.js";
import { byId, setText, setTexts } from "../ui/dom.js";
import { showingErrors } from "../ui/forms.js";
import { guardBack, onBack } from "../ui/leaving.js";
import { announce } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";
import { Playing, callWithRetry, endRun } from "./playing.js";
import { savedBoard, savedRun } from "./saved.js";
import { drawTable } from "./table.js";

/** @import {Runs, UnderWay} from "../net/replies.js" */
/** @import {Ending} from "./playing.js" */
/** @import {Unfinished} from "./saved.js" */

/** A press that was meant for the last board must not start another run. */
const SETTLE_MS = 900;

const path = /** @type {const} */ (`/api/runs/${GAME_NAME}`);
const main = byId("run");
const limitMs = Number(main.dataset.limit);
const startButton = byId("cover-start");
const loading = loadGame(GAME_NAME);
/** @type {Playing | null} */
let playing = null;
const PRACTICE = `run.${GAME_NAME}`;
const practice = new Practice(PRACTICE, () => {
  show(!practice.session);
  if (practice.session) openBoard(practice.session);
});

onBack(() => {
  if (topDialog()?.id !== "confirm-dialog") askToEnd();
  return Boolean(playing);
});

export const currentRun = () => playing;

/** Shows the table, and goes on with a run that is under way. */
export async function resume() {
  const unseen = savedRun(GAME_NAME);
  const { puzzle } = remembered();
  const { score } = pageState();
  if (puzzle && score) {
    drawScore(score.title, score.count);
    practice.offer({ puzzle, isUnfinished: true });
  }
  await showingErrors(byId("cover-status"), async () => {
    // A solve that left the outbox during this request would be in neither of the two.
    await sendLeftovers();
    const [runs, game] = await Promise.all([callWithRetry(path), loading]);
    if (playing || startButton.ariaBusy) return;
    drawRuns(runs);
    if (runs.running) await play(runs.running);
    else if (unseen) await showResult(null, savedBoard(game), endRun(GAME_NAME, unseen));
  });
}

export async function start() {
  if (startButton.ariaBusy || startButton.ariaDisabled) return;
  startButton.ariaBusy = "true";
  main.classList.add("working");
  await showingErrors(byId("cover-status"), async () => {
    await loading;
    // Starting ends the last run, so its solves go first.
    await sendLeftovers();
    await play(await call(path, {}));
  });
  startButton.ariaBusy = null;
  main.classList.remove("working");
}

/** @param {UnderWay} serverState */
async function play(serverState) {
  playing = new Playing(await loading, serverState, limitMs, showResult);
  guardBack();
  practice.offer(null);
  practiceSlot(PRACTICE).clear();
  topDialog()?.close();
  delete main.dataset.beat;
  show(false);
  playing.begin();
}

/** @param {boolean} isCovered */
function show(isCovered) {
  main.classList.toggle("covered", isCovered);
  byId("run-rest").hidden = !isCovered;
  scrollTo(0, 0);
}

export async function askToEnd() {
  const asked = playing;
  if (!asked) return;
  if (await confirmLoss(t("run-end-ask"), t("run-end-about"), t("run-end-yes"), t("run-end-no")))
    asked.end();
}

/** @param {Runs} runs */
function drawRuns(runs) {
  const best = runs.best ? t("run-best", { count: runs.best.solved }) : "";
  setTexts({ "cover-best": best, detail: best });
  drawTable(runs);
}

/** @param {Unfinished} unfinished */
function offerPractice({ puzzle, saved }) {
  const slot = practiceSlot(PRACTICE, puzzle);
  // Another tab may have seen the end first, and gone on from there.
  if (!slot.loadIfChanged(Boolean)) slot.save(saved);
  practice.offer({ puzzle, isUnfinished: true });
}

/** @type {(solved: number | null, unfinished: Unfinished | null, ending: Promise<Ending>) => Promise<void>} */
async function showResult(solved, unfinished, ending) {
  const title = playing?.secondsLeft ? t("run-result-ended") : t("run-result-time-up");
  const unsent = playing ? waiting(playing.play).length : 0;
  playing = null;
  topDialog()?.close();
  main.classList.remove("record");
  drawScore(title, solved);
  setText(byId("cover-status"), unsent ? t("run-result-unsent", { count: unsent }) : "");
  startButton.ariaDisabled = "true";
  if (unfinished) offerPractice(unfinished);
  show(true);
  startButton.focus();
  const settled = pause(SETTLE_MS);
  // A press that was meant for the board must not hide the result either.
  byId("practice-offer").inert = true;
  settled.then(() => (byId("practice-offer").inert = false));
  try {
    const { result, ...runs } = await ending;
    if (!result) {
      startButton.ariaDisabled = null;
      return void (runs.running && play(runs.running));
    }
    const isBest = runs.best?.id === result.id;
    drawRuns(runs);
    drawScore(isBest ? t("run-result-best") : title, result.solved);
    main.classList.toggle("record", isBest);
    const lost = (solved ?? 0) - result.solved;
    const late = lost > 0 ? t("run-result-late", { count: lost }) : "";
    setText(byId("cover-status"), result.too_fast ? t("run-result-too-fast") : late);
    announce(
      `${t("run-result-said", { count: result.solved })} ${isBest ? t("run-result-best") : ""}`,
    );
    if (isBest) chime();
  } catch (error) {
    setText(byId("cover-status"), messageOf(error));
  }
  await settled;
  startButton.ariaDisabled = null;
}

/** @type {(title: string, count: number | null) => void} */
function drawScore(title, count) {
  const unit = count === null ? "" : t("run-result-unit", { count });
  setTexts({ "cover-title": title, "run-figure": String(count ?? ""), "run-unit": unit });
  setText(startButton, t("run-again"));
  main.classList.add("finished");
  // A practice outlasts a reload, so the result that it leads back to must too.
  keepInPage({ score: { title, count } });
}
