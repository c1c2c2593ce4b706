// The screen of a player who is solving: the board, the clock, and the nearest rivals. After
// the round, the same screen holds their practice.

import { boardShowing, closeBoard, openBoard } from "../board/page-board.js";
import { parseDeal } from "../core/deal.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { loadGame } from "../games/game.js";
import { retry } from "../net/retry.js";
import { Practice } from "../play/practice.js";
import { settings } from "../storage/settings.js";
import { chime } from "../ui/chime.js";
import { byId, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { Standings } from "../ui/standings.js";
import { progressRow } from "./rows.js";
import { offerAfter, openSession } from "./session.js";
import { around, isSolving, ownPlayer, ranked } from "./state.js";
import { dealText } from "./text.js";

/** @import {Session} from "../play/session.js" */
/** @import {RoomPage} from "./page.js" */

/** How long a solved board stays, to be enjoyed. */
const LINGER_MS = 1800;
const LAST_CALL_MS = 30_000;
const roomy = matchMedia(
  "(orientation: landscape) and (min-width: 1000px) and (min-height: 700px)",
);

const rivals = new Standings(byId("rivals"));
/** @type {Practice | undefined} */
let practice;
/**
 * The round being raced. Its session is null while it is fetched.
 * @type {{round: number, session: Session | null, isWarned?: boolean} | null}
 */
let current = null;
let countedDown = 0;
let lingers = false;

/** Whether a board stays on show, though this player is not racing. */
export const keepsBoard = () => lingers || Boolean(practice?.session);

/**
 * Gets the round's board ready, if this player is to solve it.
 * @param {RoomPage} page
 * @returns {boolean} whether it can be shown now
 */
export function prepareRace(page) {
  const { room } = page;
  // Fetched ahead, so that everyone's board appears at the same moment.
  loadGame(parseDeal(room.deal).game).catch(() => {});
  if (room.state === "countdown") countedDown = room.round;
  if (current?.round !== room.round || !(isSolving(room) || lingers)) {
    stopRace();
    if (isSolving(room) && !page.isProjector) begin(page);
  }
  practice ??= new Practice("race", () => page.draw());
  practice.offer(offerAfter(page));
  // The host has the next round to start.
  byId("practice-offer").classList.toggle("primary", !room.you?.is_host && practice.isUnfinished);
  return Boolean(current?.session);
}

export function closeRace() {
  stopRace();
  practice?.offer(null);
}

function stopRace() {
  if (boardShowing(current?.session)) closeBoard();
  current?.session?.close();
  current = null;
}

/** @param {RoomPage} page */
async function begin(page) {
  const { round } = page.room;
  /** @type {NonNullable<typeof current>} */
  const mine = (current = { round, session: null });
  const isFresh = countedDown === round && !ownPlayer(page.room)?.move_count;
  const open = () => openSession(page, isFresh, () => celebrate(page));
  // The game's code may have failed to load too, so every failure is worth another try.
  mine.session = await retry(open, { when: () => current === mine }).catch(() => null);
  if (current !== mine) mine.session?.close();
  page.draw();
}

/** @param {RoomPage} page */
function celebrate(page) {
  lingers = true;
  byId("room").classList.add("celebrating");
  chime();
  setTimeout(() => {
    lingers = false;
    byId("room").classList.remove("celebrating");
    page.draw();
  }, LINGER_MS);
}

/** @param {RoomPage} page */
export function drawRace({ room, screen }) {
  const session = current?.session ?? practice?.session;
  if (screen !== "race" || !session) return closeBoard();
  const { game } = session;
  const board = boardShowing(session);
  if (!board) {
    byId("rail").hidden = !game.railNumbers(session.board).length;
    byId("board").ariaLabel = t("play-page-board", { game: game.title });
    setText(byId("mode-name"), game.modes[1]);
    openBoard(session);
  } else if (board.state.verdict().solved) board.draw();

  const inOrder = ranked(room.players);
  const at = inOrder.findIndex(({ id }) => id === room.you?.id);
  rivals.draw(around(inOrder, at, roomy.matches ? 8 : 4).map((each) => progressRow(room, each)));
  setText(byId("heading"), t("race-round", { round: room.match_round }));
  setText(byId("detail"), dealText(room.deal));
}

/** The clock counts up, as in any solve, until the time limit is near. @param {RoomPage} page */
export function tickRace({ room, clock }) {
  const left = Math.max(0, room.limit_ms - clock.elapsed);
  const time = ownPlayer(room)?.time_ms ?? null;
  const isLate = left <= LAST_CALL_MS && time === null;
  const usual = settings.showClock ? timeText(time ?? Math.max(0, clock.elapsed)) : "";
  const seconds = Math.ceil(left / 1000);
  setText(byId("clock"), isLate ? t("race-seconds-left", { count: seconds }) : usual);
  byId("clock").classList.toggle("late", isLate);
  if (!isLate || !current || current.isWarned) return;
  current.isWarned = true;
  announce(t("race-last-call", { count: seconds }));
}
