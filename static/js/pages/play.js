// The play page: a cover, and then a first solve played on a board. The next puzzle takes the
// place of the last with no page load. A move travels one way:
//
//   input -> action -> playable board -> saved game, and at the end -> attempt -> server

import { FirstSolve } from "../solve/first-solve.js";
import { attemptAt, onAttempts } from "../solve/store.js";
import { PlayableBoard } from "../board/playable-board.js";
import { loadGame } from "../games/game.js";
import { pathOf } from "../net/api.js";
import { onSettings, settings } from "../storage/settings.js";
import { takeStartAtOnce } from "../storage/start-at-once.js";
import { askBeforeLeaving, dropFragment, leaveInPlace } from "../ui/leaving.js";
import { challengeId, hasPosition, referenceInAddress } from "../solve/address.js";
import { showRefusal, uncover } from "../solve/cover.js";
import { attachHeading, drawHeading } from "../solve/heading.js";
import { keepRoomForLegend } from "../play/screen.js";
import { sessionOf } from "../solve/session.js";
import { attachSolved, finishIfSolved, withPanel } from "../solve/solved.js";
import { drawTitle } from "../solve/title.js";
import { attachTools, openPosition } from "../solve/tools.js";
import { GAME_NAME, whenLoaded } from "../ui/site.js";

/** @typedef {{label: string, take: () => unknown}} NextStep the finish's main button */

/**
 * @typedef {object} Play
 * @property {import("../games/game.js").Game} game
 * @property {FirstSolve} solve
 * @property {PlayableBoard} board
 * @property {import("../records/api.js").Solve | null} rival whose challenge led here
 * @property {string | null} set the id of the set that this puzzle was opened from
 * @property {NextStep | null} nextStep in place of the usual one, for this puzzle alone
 * @property {typeof setNextStep} setNextStep
 * @property {typeof goTo} goTo
 */

const game = await loadGame(GAME_NAME);
/** Whole once the first puzzle has begun. */
const play = /** @type {Play} */ ({ game, rival: null, nextStep: null, setNextStep, goTo });
/** @type {Promise<typeof import("../solve/ghost.js")> | undefined} */
let ghost;
/** @type {Promise<typeof import("../sets/in-play.js")> | undefined} */
let setPart;
referenceInAddress().then((first) => open(first, takeStartAtOnce(first)), showRefusal);

/** @param {NextStep | null} step */
function setNextStep(step) {
  play.nextStep = step;
  withPanel(({ draw }) => draw(play));
}

/**
 * @param {string} reference
 * @param {boolean} atOnce whether the player has already asked to start it
 * @param {import("../solve/title.js").Label} [label]
 */
async function goTo(reference, atOnce, label) {
  if (!(await leaveInPlace(pathOf(reference)))) return;
  play.solve.close();
  play.board.close();
  withPanel(({ clearFinish }) => clearFinish());
  await open(reference, atOnce, label);
}

/** @type {typeof goTo} */
async function open(reference, atOnce, label) {
  const id = challengeId();
  const challenge = () => import("../solve/challenge.js");
  const rival = Promise.resolve(
    id ? whenLoaded(challenge(), (module) => module.findRival(id, reference)) : null,
  );
  play.rival = play.nextStep = null;
  play.set = new URLSearchParams(location.search).get("set");
  if (play.set) setPart ??= import("../sets/in-play.js");
  setPart?.then(({ showSet }) => showSet(play, reference), Boolean);
  drawTitle(game, reference, label);
  const { puzzle, wantsPosition } = await uncover(game, reference, atOnce, rival);
  drawTitle(game, reference);
  const solve = begin(new FirstSolve(puzzle, reference));
  if (wantsPosition === false) dropFragment();
  else if (hasPosition()) openPosition(play, wantsPosition);

  if (!(await rival) || play.solve !== solve) return;
  play.rival = await rival;
  drawHeading(play);
  raceGhost();
  (await challenge()).attachDuel(play);
}

/** @param {FirstSolve} solve */
function begin(solve) {
  play.solve = solve;
  const session = sessionOf(play);
  if (play.board) play.board.open(session);
  else {
    play.board = new PlayableBoard(game, session);
    attachOnce();
  }
  askBeforeLeaving(() => solve.holdsRank);
  drawHeading(play);
  raceGhost();
  if (solve.nameAs("day"))
    import("../solve/daily.js").then(({ attachDaily }) => attachDaily(play), Boolean);
  if (!solve.attempt.ticket) {
    solve.canRankSomewhere().then(() => finishIfSolved(play));
    refresh();
  }
  return solve;
}

/** Its code is fetched when there is first someone to race. */
function raceGhost() {
  const { best, result } = play.solve.attempt;
  if (settings.showGhost && !result && (play.rival ?? best)) ghost ??= import("../solve/ghost.js");
  ghost?.then(({ followGhost }) => followGhost(play), Boolean);
}

function attachOnce() {
  attachHeading(play);
  attachTools(play);
  attachSolved(play);
  keepRoomForLegend();
  onAttempts(raceGhost);
  onSettings(raceGhost);
  for (const event of ["online", "pageshow"]) addEventListener(event, refresh);
  document.addEventListener("visibilitychange", refresh);
  // Another tab has forgotten the player, or parted this browser from them.
  onAttempts(() => play.solve.isClosed || attemptAt(play.solve.puzzle) || location.reload());
}

async function refresh() {
  if (document.hidden || play.solve.isClosed) return;
  await play.solve.refresh();
  finishIfSolved(play);
}
