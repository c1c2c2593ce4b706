// The play page: a cover, and then a first solve played on a board. The next puzzle takes the
// place of the last with no page load. A move travels one way:
//
//   input -> action -> playable board -> session, and at the end -> attempt -> outbox -> server

import { PlayableBoard } from "../board/playable-board.js";
import { pathOf } from "../net/api.js";
import { keepRoomForLegend } from "../play/screen.js";
import { onSettings, settings } from "../storage/settings.js";
import { askBeforeLeaving, dropFragment, leaveInPlace } from "../ui/leaving.js";
import { whenLoaded } from "../ui/site.js";
import { challengeId, hasPosition } from "./address.js";
import { uncover } from "./cover.js";
import { attachFinish, clearFinish, drawFinish } from "./finish-panel.js";
import { FirstSolve } from "./first-solve.js";
import { attachHeading, drawHeading } from "./heading.js";
import { sessionOf } from "./session.js";
import { finishIfSolved } from "./solved.js";
import { attemptAt, onAttempts } from "./store.js";
import { drawTitle } from "./title.js";
import { attachTools, openPosition } from "./tools.js";

/** @import {Game} from "../games/game.js" */
/** @import {Label, Solve} from "../net/replies.js" */

/** @typedef {{label: string, take: () => unknown}} NextStep the finish's main button */

/**
 * What led to one puzzle, and what follows it.
 * @typedef {object} Visit
 * @property {Solve | null} rival whose challenge led here
 * @property {string | null} set the id of the set that the puzzle was opened from
 * @property {NextStep | null} nextStep in place of the usual one
 */

/** @type {PlayPage | undefined} */
let page;
/** @type {Promise<typeof import("./ghost.js")> | undefined} */
let ghost;
/** @type {Promise<typeof import("../sets/in-play.js")> | undefined} */
let setPart;

/**
 * Shows a puzzle's cover and then, once it has been begun, its board.
 * @param {Game} game
 * @param {string} reference
 * @param {boolean} atOnce whether the player has already asked to start it
 * @param {Label} [label]
 */
export async function openPuzzle(game, reference, atOnce, label) {
  const id = challengeId();
  const challenge = () => import("./challenge.js");
  const rival = Promise.resolve(
    id ? whenLoaded(challenge(), (module) => module.findRival(id, reference)) : null,
  );
  /** @type {Visit} */
  const visit = {
    rival: null,
    set: new URLSearchParams(location.search).get("set"),
    nextStep: null,
  };
  if (visit.set) setPart ??= import("../sets/in-play.js");
  setPart?.then(
    ({ showSet }) => showSet(visit, reference, () => page && drawFinish(page)),
    Boolean,
  );
  drawTitle(game, reference, label);
  const { puzzle, wantsPosition } = await uncover(game, reference, atOnce, rival);
  drawTitle(game, reference);

  const solve = new FirstSolve(puzzle, reference);
  if (page) page.open(solve, visit);
  else page = new PlayPage(game, solve, visit);
  if (wantsPosition === false) dropFragment();
  else if (hasPosition()) openPosition(page, wantsPosition);
  if (!(visit.rival = await rival) || page.solve !== solve) return;
  drawHeading(page);
  page.raceGhost();
  (await challenge()).attachDuel(page);
}

export class PlayPage {
  /**
   * @param {Game} game
   * @param {FirstSolve} solve
   * @param {Visit} visit
   */
  constructor(game, solve, visit) {
    this.game = game;
    this.solve = solve;
    this.visit = visit;
    this.board = new PlayableBoard(sessionOf(this));
    attachHeading(this);
    attachTools(this);
    attachFinish(this);
    keepRoomForLegend();
    onAttempts(this.raceGhost);
    onSettings(this.raceGhost);
    for (const event of ["online", "pageshow"]) addEventListener(event, this.#refresh);
    document.addEventListener("visibilitychange", this.#refresh);
    // Another tab has forgotten the player, or handed this browser to someone else.
    onAttempts(() => this.solve.isClosed || attemptAt(this.solve.puzzle) || location.reload());
    this.#begin();
  }

  /** @type {(solve: FirstSolve, visit: Visit) => void} */
  open(solve, visit) {
    this.solve = solve;
    this.visit = visit;
    this.board.open(sessionOf(this));
    this.#begin();
  }

  /** @type {(reference: string, atOnce: boolean, label?: Label) => Promise<void>} */
  async goTo(reference, atOnce, label) {
    if (!(await leaveInPlace(pathOf(reference)))) return;
    this.solve.close();
    this.board.close();
    this.board.session.close();
    clearFinish();
    await openPuzzle(this.game, reference, atOnce, label);
  }

  /** Its code is fetched when there is first someone to race. */
  raceGhost = () => {
    const { best, result } = this.solve.attempt;
    if (settings.showGhost && !result && (this.visit.rival ?? best)) ghost ??= import("./ghost.js");
    ghost?.then(({ followGhost }) => followGhost(this), Boolean);
  };

  #begin() {
    const { solve } = this;
    askBeforeLeaving(() => solve.holdsRank);
    drawHeading(this);
    this.raceGhost();
    if (solve.nameAs("day"))
      import("./daily.js").then(({ attachDaily }) => attachDaily(this), Boolean);
    if (solve.attempt.ticket) return;
    solve.canRankSomewhere().then(() => finishIfSolved(this));
    this.#refresh();
  }

  #refresh = async () => {
    if (document.hidden || this.solve.isClosed) return;
    await this.solve.refresh();
    finishIfSolved(this);
  };
}
