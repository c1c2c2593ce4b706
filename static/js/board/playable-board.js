// A board that can be played: it takes actions, keeps the game's state and draws it. It knows
// nothing of clocks, ranks or the server; whatever it is played for provides a Session.

import { COLOURS, colourName } from "../core/colours.js";
import { flag, flagViolations } from "../core/flags.js";
import { GameState } from "../core/game-state.js";
import { t } from "../core/messages.js";
import { attachBoardInput } from "../input/routing.js";
import { noteBoardOpened } from "../input/second-press.js";
import { onSettings, settings } from "../storage/settings.js";
import { all, byId, setStates } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { Grid } from "./grid.js";
import { drawMessageBar } from "./message-bar.js";
import { Rail } from "./rail.js";
import { attachBoardTools } from "./tools.js";
import { isShownTurned } from "./turning.js";

/** @import {Action} from "../core/actions.js" */
/** @import {Look, Scene} from "../games/game.js" */
/** @import {Session} from "../play/session.js" */
/** @import {Message} from "./message-bar.js" */

/**
 * Something shown over the game until the next move, such as a hint.
 * @typedef {{message: Message, looks?: () => Look[]}} Overlay
 */

/** Writing a game of more moves than this would delay the frame, so it is saved just after. */
const LONG_GAME = { moves: 200, saveWithinMs: 100 };

/** Safari has no idle callback. @param {() => void} work */
const afterPaint = (work) =>
  self.requestIdleCallback?.(work, { timeout: LONG_GAME.saveWithinMs }) ??
  setTimeout(work, LONG_GAME.saveWithinMs);

/**
 * Whether a number would go in as a note, as it always does into several cells.
 * @param {Pick<Scene, "pencil" | "selected">} scene
 */
const notesNext = ({ pencil, selected = [] }) => pencil || selected.length > 1;

export class PlayableBoard {
  /** @type {Overlay | null} */
  overlay = null;
  /** A drag that has not been let go. @type {Partial<Scene> | null} */
  #preview = null;
  /** The cell on which a finger has rested long enough to drag from it, if any. @type {number[]} */
  #holding = [];
  /** Why the last action did nothing, if that needs saying. */
  #notice = "";
  /** The given under the mouse, or -1. */
  #hovered = -1;
  #announcedFault = "";
  /** Found once, since a search walks every cell. */
  #buttons = all("[data-do]");
  #isSaveDue = false;
  /** A drag paints marks or a selection, as the game chooses. */
  paints = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.state = new GameState(session.game, session.board, settings, session.elapsed);
    this.rail = new Rail(byId("rail"), []);
    this.grid = new Grid(byId("board"), { width: 1, height: 1, givens: [null] }, 0);
    attachBoardTools(this);
    attachBoardInput(this);
    let { turnBoard } = settings;
    onSettings(() => {
      if (turnBoard !== settings.turnBoard) this.#turnAfresh();
      ({ turnBoard } = settings);
      if (settings.entry !== "number") this.state.held = 0;
      if (this.isOpen) this.draw();
    });
    // Capturing, so that the game is saved before any other listener looks at it.
    for (const event of ["pagehide", "visibilitychange"])
      addEventListener(event, () => this.#saveIfDue(), true);
    this.open(session);
  }

  /**
   * Swaps in another puzzle.
   * @param {Session} session
   */
  open(session) {
    this.#saveIfDue();
    this.session = session;
    session.onChange = () => this.isOpen && this.#load() && this.draw();
    const numbers = this.game.railNumbers(session.board);
    this.state = new GameState(this.game, session.board, settings, session.elapsed);
    this.overlay = this.#preview = null;
    session.board.transposed = isShownTurned(session.board, session.wasTurned);
    this.#notice = session.board.transposed ? t("board-turned") : "";
    this.#announcedFault = "";
    [this.#hovered, this.#holding] = [-1, []];
    this.rail.setNumbers(numbers);
    this.grid.setBoard(session.board, numbers.length);
    this.grid.element.hidden = false;
    this.#load();
    this.draw();
    this.grid.focus();
    if (this.#notice) announce(this.#notice);
    noteBoardOpened();
  }

  /** Only the player turns a board in play, by the setting. A hint's words then no longer fit. */
  #turnAfresh() {
    if (!this.isOpen || this.grid.isTransposed === isShownTurned(this.session.board)) return;
    this.grid.transpose();
    [this.overlay, this.#notice] = [null, ""];
    this.#save();
  }

  /** Hides the board, which then ignores actions until the next `open`. */
  close() {
    this.#saveIfDue();
    this.grid.element.hidden = true;
    document.querySelector("main")?.classList.remove("won");
    drawMessageBar({ text: "" }, () => {});
  }

  get game() {
    return this.session.game;
  }

  get isOpen() {
    return !this.grid.element.hidden;
  }

  get position() {
    return this.state.history.position;
  }

  /** Takes in what another tab has played, and says whether there was anything. */
  #load() {
    const { history } = this.session;
    if (history === this.state.history) return false;
    [this.state.history, this.overlay] = [history, null];
    return true;
  }

  /**
   * The one way in which the game changes.
   * @template T
   * @param {(state: GameState) => T} work
   * @param {boolean} [revealed] whether the change is the solution being shown
   */
  change(work, revealed = false) {
    this.#load();
    const { history } = this.state;
    const { position } = history;
    this.#notice = "";
    const outcome = work(this.state);
    const moved = history.position !== position;
    if (moved) this.overlay = null;
    this.#hovered = -1;
    const won = this.draw().solved && moved && !this.state.verdict(position.entries).solved;
    if (won) this.#win(revealed);
    else if (moved && history.moves.length <= LONG_GAME.moves) this.#save();
    else if (moved && !this.#isSaveDue) {
      this.#isSaveDue = true;
      afterPaint(() => this.#saveIfDue());
    }
    return outcome;
  }

  #save() {
    this.#isSaveDue = false;
    this.session.save(this.state.history);
  }

  #saveIfDue() {
    if (this.#isSaveDue) this.#save();
  }

  /** @param {boolean} revealed */
  async #win(revealed) {
    const { session, state } = this;
    // The winning move is not saved until it is agreed to, and a declined one is saved as undone.
    this.#isSaveDue = false;
    const answer = session.purpose.mayFinish?.() ?? true;
    if (answer === true || (await answer)) {
      session.save(state.history);
      session.purpose.onSolved?.(state.history.log, revealed);
    } else this.change(() => state.history.undo(session.elapsed()));
  }

  /** @param {Overlay | null} overlay */
  show(overlay) {
    if (!this.isOpen) return;
    this.overlay = overlay;
    this.draw();
    if (overlay) announce(overlay.message.text);
  }

  /** @param {Action} action */
  act(action) {
    // Where a digit leads to a column, the columns are numbered from then on.
    if (action.type === "digit" && this.game.paints) this.grid.element.classList.add("numbered");
    const outcome = this.change((state) => {
      const { pencil, brush, selected, history } = state;
      const marked = history.checkpoints.length;
      const response = state.act(action);
      const count = history.checkpoints.length;
      if (response?.notice) announce((this.#notice = response.notice));
      if (state.pencil !== pencil) announce(this.game.modes[Number(!pencil)]);
      if (state.brush && state.brush !== brush) announce(colourName(state.brush));
      if (state.selected.length !== selected.length) this.#announceSelection();
      if (count !== marked) announce((this.#notice = t("checkpoint-count", { count })));
      return response;
    });
    return outcome && { toRail: outcome.toRail, staysOnRail: notesNext(this.state) };
  }

  #announceSelection() {
    announce(t("selection-count", { count: this.state.selected.length }));
  }

  /** Closes what is shown over the game, or else ends the selection and the colouring. */
  dismiss() {
    const { overlay, state } = this;
    if (!overlay && !state.selected.length && !state.brush) return false;
    if (!overlay) {
      const wasSelecting = state.selected.length;
      [state.selected, state.brush] = [[], 0];
      if (wasSelecting) this.#announceSelection();
    }
    this.show(null);
    return true;
  }

  /** @type {(press: Action | null, rested?: boolean) => void} */
  onHold = (press, rested) => {
    this.#preview = press && this.state.preview(press);
    this.#holding = (rested && press?.cells?.slice(-1)) || [];
    this.draw();
  };

  /** @param {number} cell */
  onHover = (cell) => {
    const hovered = this.game.paints && this.session.board.givens[cell] ? cell : -1;
    if (hovered === this.#hovered) return;
    this.#hovered = hovered;
    this.draw();
  };

  draw() {
    const { game, state, overlay } = this;
    const { history } = state;
    const scene = { ...state.scene, ...this.#preview };
    const { cursor, selected = [] } = scene;
    if (this.#hovered >= 0 && !this.#preview) scene.cursor = this.#hovered;
    const verdict = state.verdict(scene.entries);
    const violations = settings.errors === "now" || verdict.complete ? verdict.violations : [];
    const looks =
      overlay?.looks?.() ?? game.looks(verdict.solved ? { ...scene, cursor: -1 } : scene);
    if (!overlay?.looks) flagViolations(looks, game, violations);
    if (scene.colours && !verdict.solved && !overlay?.looks) {
      for (const colour of COLOURS) {
        const cells = scene.colours.flatMap((each, cell) => (each === colour ? cell : []));
        flag(looks, cells, `colour-${colour}`, colourName(colour));
      }
    }
    if (history.checkpoint && !verdict.solved) {
      const { entries } = history.checkpoint.position;
      const tried = [...entries.keys()].filter(
        (cell) => scene.entries[cell] && scene.entries[cell] !== entries[cell],
      );
      flag(looks, tried, "tentative", t("board-tentative"));
    }
    if (!verdict.solved) flag(looks, selected, "selected", t("selection-cell"));
    for (const cell of this.#holding) looks[cell].flags += " holding";
    this.grid.draw(looks, cursor);
    this.rail.draw(
      { ...scene, pencil: notesNext(scene) },
      verdict.solved ? [] : game.spent?.(scene),
    );
    document.querySelector("main")?.classList.toggle("won", verdict.solved);

    const broken = violations.length ? game.rules[violations[0].rule].sentence : "";
    const fault = broken && verdict.full ? t("board-full-but-wrong", { broken }) : broken;
    if (fault !== this.#announcedFault && !this.#preview) announce((this.#announcedFault = fault));
    const remark =
      selected.length > 1
        ? t("selection-remark", { count: selected.length, game: game.name })
        : game.remark(scene);
    const usual = verdict.solved
      ? (this.session.purpose.solvedMessage?.() ?? { text: "" })
      : this.#message(fault, remark);
    drawMessageBar(overlay?.message ?? usual, () => this.grid.focus());
    const [first, second] = [false, true].map((is) => !state.brush && state.pencil === is);
    const pressed = { mode: second, firstMode: first, secondMode: second };
    const disabled = { undo: !history.index, redo: history.index === history.moves.length };
    setStates("aria-disabled", disabled, this.#buttons);
    setStates(
      "aria-pressed",
      { ...pressed, checkpoint: Boolean(history.checkpoint) },
      this.#buttons,
    );
    return verdict;
  }

  /** @type {(fault: string, remark: string) => Message} */
  #message(fault, remark) {
    const message = this.#notice
      ? { text: this.#notice }
      : { text: fault || remark, tone: fault && "fault" };
    const { brush, history } = this.state;
    if (brush) {
      /** @type {NonNullable<Message["buttons"]>} */
      const swatches = COLOURS.map((colour) => [
        "",
        `brush${colour}`,
        {
          className: `swatch colour-${colour}`,
          ariaLabel: colourName(colour),
          ariaPressed: String(colour === brush),
        },
      ]);
      return { text: t("colour-task"), buttons: [...swatches, [t("colour-done"), "brush0"]] };
    }
    if (!history.checkpoint) {
      const isTurned = this.grid.isTransposed;
      return message.text || !isTurned ? message : { text: t("board-turned") };
    }
    return {
      text: message.text || t("checkpoint-trying"),
      tone: `${message.tone ?? ""} stacked`,
      buttons: [
        [t("checkpoint-keep"), "keep"],
        [t("checkpoint-go-back"), "goBack"],
      ],
    };
  }
}
