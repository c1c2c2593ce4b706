// What follows a timed board once its time is over. A player who did not finish goes on from their
// own entries, and anyone can be walked through it. The moves are a copy that is sent to no mode,
// so no result can change.
//
//   the results ── Finish the board ──> practice ── Walkthrough ──> the steps from there

import { boardShowing, closeBoard } from "../board/page-board.js";
import { showWalkthrough } from "../board/walkthrough.js";
import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { loadPuzzle } from "../games/loading.js";
import { call } from "../net/api.js";
import { chime } from "../ui/chime.js";
import { topDialog } from "../ui/dialogs.js";
import { keepInPage, pageState } from "../storage/page-state.js";
import { byId, setText } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { announce } from "../ui/notices.js";
import { loadStyles } from "../ui/styles.js";
import { SaveSlot } from "./save-slot.js";
import { Session } from "./session.js";

/** @import {Board} from "../core/board.js" */
/** @import {History} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */

/**
 * A board whose time is over.
 * @typedef {object} Offer
 * @property {string} puzzle
 * @property {boolean} isUnfinished whether this player has it still to solve
 * @property {(game: Game, board: Board) => Promise<History>} [played] their moves, unless those
 *   are in the practice's slot
 */

/** Each mode keeps only its latest practice. @type {(mode: string, puzzle?: string) => SaveSlot} */
export const practiceSlot = (mode, puzzle) => new SaveSlot(`practice.${mode}`, { owner: puzzle });

/**
 * What this tab was offering. It outlasts a reload, and not a new visit.
 * @returns {{puzzle?: string, isOpen?: boolean, isSolved?: boolean}}
 */
export const remembered = () => pageState().practice ?? {};

/** @param {ReturnType<typeof remembered>} practice */
const remember = (practice) => keepInPage({ practice });

/** @param {Session} session */
function pointAtLastMove(session) {
  const board = boardShowing(session);
  const { moves, index } = session.history;
  const cell = moves[index - 1]?.[0]?.[0];
  if (!board || cell === undefined) return;
  board.change((state) => (state.cursor = cell));
  board.grid.focus();
}

/** It takes the buttons of parts/practice.html and parts/playing.html, so a page has one. */
export class Practice {
  /** While there is one, the mode shows it on its board. @type {Session | null} */
  session = null;
  /** @type {Offer | null} */
  #offer = null;
  #isBusy = false;
  #button = byId("practice-offer");

  /**
   * @param {string} mode
   * @param {() => void} redraw called when `session` has come or gone
   */
  constructor(mode, redraw) {
    this.mode = mode;
    this.redraw = redraw;
    const walk = () => this.#alone(() => this.#walkThrough());
    this.#button.onclick = () => (this.isUnfinished ? this.#alone(() => this.#open()) : walk());
    command(
      { hint: walk, walkthrough: walk, endPractice: () => this.#leave() },
      () => Boolean(this.session) && !topDialog(),
    );
    /** Escape and a controller's B press the way out too. @param {Event} event */
    const onWayOut = (event) => {
      if (!this.session) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      this.#leave();
    };
    byId("way-out").addEventListener("click", onWayOut, true);
  }

  /** Another board, or none, ends the practice. @param {Offer | null} offer */
  offer(offer) {
    const before = this.#offer;
    this.#offer = offer;
    if (offer?.puzzle !== before?.puzzle || offer?.isUnfinished !== before?.isUnfinished) {
      const wasHere = offer && remembered().puzzle === offer.puzzle;
      this.#close();
      if (!wasHere) remember({ puzzle: offer?.puzzle });
      else if (remembered().isOpen && offer.isUnfinished) this.#alone(() => this.#open());
    }
    this.#draw();
  }

  get isUnfinished() {
    return Boolean(this.#offer?.isUnfinished && !remembered().isSolved);
  }

  #draw() {
    this.#button.hidden = !this.#offer;
    setText(this.#button, this.isUnfinished ? t("practice-finish") : t("menu-walkthrough"));
    document.body.classList.toggle("practising", Boolean(this.session));
    byId("practice-heading").hidden = !this.session;
  }

  /** @param {() => Promise<void>} work */
  async #alone(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    await orToast(work());
    this.#isBusy = false;
  }

  async #open() {
    const { puzzle, played } = /** @type {Offer} */ (this.#offer);
    const { game, board } = await loadPuzzle(puzzle);
    const history = await played?.(game, board);
    if (this.#offer?.puzzle !== puzzle) return;
    this.session = new Session(game, board, {
      slot: practiceSlot(this.mode, puzzle),
      history,
      onSolved() {
        remember({ ...remembered(), isSolved: true });
        announce(t("finish-solved"));
        chime();
      },
      solvedMessage: () => ({
        text: t("finish-solved"),
        buttons: [[t("practice-back"), "endPractice"]],
      }),
    });
    remember({ ...remembered(), isOpen: true });
    this.#draw();
    this.redraw();
    pointAtLastMove(this.session);
  }

  #close() {
    if (boardShowing(this.session)) closeBoard();
    this.session?.close();
    this.session = null;
  }

  #leave() {
    this.#close();
    remember({ ...remembered(), isOpen: false });
    this.#draw();
    this.redraw();
    this.#button.focus();
  }

  async #walkThrough() {
    const { puzzle } = /** @type {Offer} */ (this.#offer);
    const { session } = this;
    const { game, board } = session ?? (await loadPuzzle(puzzle));
    const position = session && !session.isSolved ? session.history.position : blank(board);
    /** @type {[number, number, number][]} */
    const moves = position.entries.flatMap((entry, cell) => (entry ? [[0, cell, entry]] : []));
    const asked = { puzzle, moves, transposed: Boolean(board.transposed) };
    // With its styles loaded it opens at once, and so never over a round that has begun meanwhile.
    const [walk] = await Promise.all([call("/api/walkthrough", asked), loadStyles("playback")]);
    if (this.#offer?.puzzle === puzzle) await showWalkthrough(game, board, walk, position);
  }
}
