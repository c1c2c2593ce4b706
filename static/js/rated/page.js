// The rated page. One card is both the cover and the result, so Start, Resume and Next are one button:
//
//   cover ── Start ──> playing ── solved, given up or out of time ──> result ── Next ──> playing
//
// A board that was not solved can be finished from its result, as practice.

import { openBoard } from "../board/page-board.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { loadGame } from "../games/game.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { isRetryable } from "../net/errors.js";
import { pause, retry } from "../net/retry.js";
import { sendLeftovers, waiting } from "../play/outbox.js";
import { Practice, practiceSlot } from "../play/practice.js";
import { keepInPage, pageState } from "../storage/page-state.js";
import { keepInTab, takeFromTab } from "../storage/tab.js";
import { chime } from "../ui/chime.js";
import { confirmLoss, topDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { showingErrors } from "../ui/forms.js";
import { guardBack } from "../ui/leaving.js";
import { announce } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";
import { attachAfterwards, drawAfterwards } from "./afterwards.js";
import { chooseLadder, drawCover, ladder, ladderName } from "./cover.js";
import { callWithRetry, elapsedOn, finished, giveUp } from "./ending.js";
import { Playing } from "./playing.js";
import { drawOutcome, drawPending } from "./result.js";
import { forgetBoard, savedBoard } from "./saved.js";
import { drawTable } from "./table.js";

/** @import {Ladders} from "../net/replies.js" */
/** @import {Ending} from "./ending.js" */
/** @import {End} from "./playing.js" */
/** @import {RatedBoard} from "./saved.js" */

/** Long enough to see the board light up. */
const GLOW_MS = 700;
/** A press that was meant for the board must not start the next, which could not be taken back. */
const SETTLE_MS = { solved: 300, gaveUp: 600, elsewhere: 1500 };
/** A start whose reply was lost is running, so it is sent again. But not for long: the player may have left. */
const START_TRIES = 3;
const PRACTICE = `rated.${GAME_NAME}`;

const main = byId("rated");
const startButton = byId("cover-start");
const statusLine = byId("cover-status");
const loading = loadGame(GAME_NAME);
const practice = new Practice(PRACTICE, () => {
  show(!practice.session);
  if (practice.session) openBoard(practice.session);
});
/** @type {Playing | null} */
let playing = null;
/** @type {Ladders | null} */
let ladders = null;
/** From Start until its board comes, and from a board's end until its result has settled. */
let isBusy = false;

export const currentBoard = () => playing;

export async function open() {
  const { ending, isPlaying } = pageState();
  const resumes = takeFromTab("resume") || isPlaying;
  chooseLadder(ladder);
  attachAfterwards((listed) => {
    drawEnding(listed);
    drawTable();
    startButton.focus({ preventScroll: true });
  });
  if (ending) drawEnding(ending);
  await catchUp(Boolean(resumes));
}

/**
 * Takes in what happened while the page was closed or hidden.
 * @param {boolean} [resumes] whether a live board is opened unasked
 */
export async function catchUp(resumes = false) {
  if (playing || isBusy) return;
  const unseen = savedBoard(GAME_NAME);
  if (unseen && waiting(unseen.attempt).length) return showEnd(unseen, "solved");
  drawTable();
  await showingErrors(statusLine, async () => {
    await refresh();
    const isOver = unseen && (await elapsedOn(unseen)) === null;
    if (playing || isBusy) return;
    if (isOver) await showEnd(unseen, "elsewhere");
    else if (resumes && ladders?.live?.game === GAME_NAME) await busyWith(deal);
  });
}

async function refresh() {
  ladders = await callWithRetry(`/api/ladders/${GAME_NAME}`);
  if (!playing && !practice.session && ladders.live) leaveResult();
  drawCard();
}

function drawCard() {
  if (ladders) drawCover(ladders);
  const usual = main.classList.contains("finished") ? t("rated-next") : t("cover-start");
  setText(startButton, ladders?.live ? t("rated-resume") : usual);
}

/** @param {string} id */
export function choose(id) {
  if (isBusy) return;
  chooseLadder(id);
  leaveResult();
  drawCard();
  drawTable();
}

export const start = () =>
  busyWith(async () => {
    // Resume must not deal a new board in place of one that has run out meanwhile.
    if (ladders?.live) {
      await refresh();
      if (!ladders.live) return void setTimeout(catchUp);
    }
    await deal();
  });

/** @param {() => Promise<void>} work */
async function busyWith(work) {
  if (playing || isBusy) return;
  isBusy = true;
  startButton.ariaBusy = "true";
  main.classList.add("working");
  await showingErrors(statusLine, work);
  main.classList.remove("working");
  startButton.ariaBusy = null;
  // A resumed board may have been solved already, and then its result is on its way.
  isBusy = Boolean(startButton.ariaDisabled);
}

async function deal() {
  // A board whose finish is waiting is still live.
  const [game] = await Promise.all([loading, sendLeftovers()]);
  const started = await retry(() => call(`/api/ladders/${GAME_NAME}/${ladder}/start`, {}), {
    when: (error, tries) => isRetryable(error) && tries < START_TRIES,
  });
  const { rated } = started;
  if (rated.game !== GAME_NAME) {
    keepInTab("resume", rated.game);
    return location.assign(`${ROOT}/${rated.game}/rated`);
  }
  chooseLadder(rated.ladder);
  leaveResult();
  guardBack();
  keepInPage({ isPlaying: true });
  topDialog()?.close();
  setText(byId("heading"), ladderName(ladder));
  const begun = new Playing(game, started, (end) => showEnd(begun.board, end, begun));
  playing = begun;
  show(false);
  begun.begin();
}

/** @param {boolean} isCovered */
function show(isCovered) {
  main.classList.toggle("covered", isCovered);
  byId("rated-rest").hidden = !isCovered;
  scrollTo(0, 0);
}

export async function askToGiveUp() {
  const asked = playing;
  const [title, yes] = [t("rated-give-up-ask"), t("rated-give-up")];
  if (await confirmLoss(title, t("rated-give-up-about"), yes, t("run-end-no")))
    asked?.end("gaveUp");
}

export function askToLeave() {
  const text = t("rated-leave-about", { time: timeText(Number(playing?.leftMs)) });
  return confirmLoss(t("rated-leave-ask"), text, t("rated-leave"), t("run-end-no"));
}

/**
 * @param {RatedBoard} board
 * @param {End} end
 * @param {Playing} [played] if it ended on this page
 */
async function showEnd({ game, ladder, attempt, puzzle }, end, played) {
  const board = { game, ladder, attempt, puzzle };
  const unseen = savedBoard(game);
  [playing, isBusy] = [null, true];
  startButton.ariaDisabled = "true";
  byId("practice-offer").inert = true;
  topDialog()?.close();
  chooseLadder(ladder);
  leaveResult();
  main.classList.add("finished");
  if (ladders) ladders.live = null;
  drawCard();
  const title = end === "solved" ? t("finish-dialog-title") : t("rated-over");
  drawPending(title, end === "solved" ? t("result-checking") : "");
  const asking =
    end === "solved"
      ? finished(board, () => drawPending(title, t("rated-waiting")))
      : giveUp(board);
  if (played && end === "solved") chime();
  const settling = uncover(end, played);
  try {
    const ending = await asking;
    if (ending.outcome.failed && unseen?.attempt === attempt)
      practiceSlot(PRACTICE, puzzle).save(unseen.saved);
    drawEnding(ending);
    await settling;
    announce(byId("rated-result").innerText);
    forgetBoard(board);
  } catch (error) {
    await settling;
    // A refused finish leaves its board live, with its moves.
    if (end !== "solved") forgetBoard(board);
    leaveResult();
    setText(statusLine, messageOf(error));
  }
  isBusy = false;
  startButton.ariaDisabled = null;
  byId("practice-offer").inert = false;
  drawTable();
  refresh().catch(Boolean);
}

/** Resolves when the card has been in view long enough to take a press. @type {(end: End, played?: Playing) => Promise<void>} */
async function uncover(end, played) {
  if (played && end === "solved") await pause(GLOW_MS);
  played?.close();
  show(true);
  startButton.focus({ preventScroll: true });
  if (played) await pause(SETTLE_MS[end]);
}

/** @param {Ending} ending */
function drawEnding(ending) {
  const { board, outcome } = ending;
  main.classList.add("finished");
  drawOutcome(outcome);
  drawAfterwards(ending);
  drawCard();
  keepInPage({ ending });
  const isUnfinished = outcome.failed === "gave_up" || outcome.failed === "out_of_time";
  practice.offer(outcome.failed && { puzzle: board.puzzle, isUnfinished });
}

function leaveResult() {
  main.classList.remove("finished", "record");
  drawAfterwards(null);
  practice.offer(null);
  keepInPage({ ending: null, isPlaying: false });
}
