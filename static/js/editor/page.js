// The editor: a draft laid out like a game, with the solver's opinion in the message bar.

import { Grid } from "../board/grid.js";
import { drawMessageBar } from "../board/message-bar.js";
import { checkedLooks, looksOf } from "../board/picture.js";
import { Rail } from "../board/rail.js";
import { flag } from "../core/flags.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { attachBoardInput } from "../input/routing.js";
import { DEFAULTS } from "../storage/settings.js";
import { all, byId, setStates, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { DraftChecker } from "./checker.js";
import { readDraft, watchDraft, writeDraft } from "./drafts.js";
import { opinionOf } from "./opinion.js";
import { partsOfOutline } from "./outline.js";
import { attachEditorTools } from "./tools.js";

/** @import {Message} from "../board/message-bar.js" */
/** @import {Action} from "../core/actions.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Game, Look} from "../games/game.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Outline} from "./outline.js" */

export class EditorPage {
  /** Whether the solver is asked about each change. */
  checking = false;
  checker = new DraftChecker(() => announce(this.draw().text));
  paints = false;

  /** What the solver last said of a board of this size. It stays until the next answer. @type {Outline | null | undefined} */
  #outline;
  /** The cells of a mistyped grid that could not be read, until each is typed in. @type {Set<number>} */
  #unread = new Set();

  /**
   * @param {Draft} draft
   * @param {string} name under which it is kept
   * @param {number[]} [unread]
   */
  constructor(draft, name, unread = []) {
    this.draft = draft;
    this.name = name;
    this.grid = new Grid(byId("board"), draft.board, 0);
    this.rail = new Rail(byId("rail"), draft.editing.keys);
    attachEditorTools(this);
    attachBoardInput(this);
    // Another tab may delete the draft, or hand the browser over to someone else.
    watchDraft(name, () => this.#load() || location.reload());
    addEventListener("online", () => this.#consider());
    this.grid.element.hidden = false;
    if (!this.#load()) this.changed();
    this.#unread = new Set(unread.filter((cell) => cell in draft.board.givens));
    draft.cursor = [...this.#unread][0] ?? draft.cursor;
    this.draw();
    this.grid.focus();
  }

  get refusals() {
    return this.draft.editing.refusals(this.draft.board);
  }

  /** @returns {boolean} whether there was a draft */
  #load() {
    const found = readDraft(this.name, (saved) => {
      this.draft.restore(saved);
      this.checking = saved.checking === true;
      return true;
    });
    this.#consider();
    return Boolean(found);
  }

  /** Saves, asks the solver if it is on, and draws. */
  changed() {
    const { ids, index, symmetry, title } = this.draft;
    writeDraft(this.name, { ids, index, symmetry, title, checking: this.checking, at: Date.now() });
    this.#consider();
  }

  #consider() {
    this.checker.consider(this.checking && !this.refusals.length ? this.draft.reference : null);
    this.draw();
  }

  /** @param {Action} action */
  act(action) {
    const { board, cursor, editing } = this.draft;
    const given = board.givens[cursor];
    const opens = action.type === "primary" || action.type === "secondary";
    if (opens) return { toRail: given && editing.keys.includes(given) ? given : 1 };
    if (!this.draft.act(action)) return null;
    if (!["step", "press"].includes(action.type)) this.#unread.delete(cursor);
    this.changed();
    // With the 0 key on the rail, a number may take a second press.
    return { staysOnRail: editing.keys.includes(0) };
  }

  /** @returns {Message} */
  draw() {
    const { draft, grid, rail, checker, checking } = this;
    const { game, board, cursor, index, ids, symmetry } = draft;
    const { appraisal } = checker;
    const { kind, spare, suspects = [] } = appraisal ?? {};
    const isResized = grid.board.width !== board.width || grid.board.height !== board.height;
    if (isResized) grid.setBoard(board);
    if (isResized) this.#unread.clear();
    const isAsking = checking && !appraisal && !this.refusals.length;
    if (isResized || !isAsking) this.#outline = appraisal?.outline;
    const looks = draftLooks(game, board, this.#outline);
    const refused = this.refusals.flatMap((refusal) => refusal.cells);
    flag(looks, refused, "wrong", t("editor-flag-refused"));
    flag(looks, [...this.#unread], "wrong", t("editor-unread"));
    flag(looks, suspects, "wrong", t("editor-flag-suspect"));
    flag(looks, spare ?? [], "tentative", t("editor-flag-spare"));
    grid.element.ariaBusy = String(isAsking);
    for (const panel of all(".outline")) panel.replaceChildren(...partsOfOutline(this.#outline));
    setText(byId("heading"), draft.title || t("editor-name", { game: game.title }));
    grid.draw(looks, cursor);
    rail.draw({ pencil: false, held: 0, settings: DEFAULTS });
    byId("detail").textContent = t("editor-detail", {
      size: `${board.width}×${board.height}`,
      symmetry,
    });
    setStates("aria-disabled", {
      undo: !index,
      redo: index === ids.length - 1,
      settle: kind !== "several",
    });
    const isRefused = refused.length > 0;
    setStates("aria-disabled", { play: isRefused, share: isRefused, publish: isRefused });
    setStates("aria-disabled", { outline: !this.#outline?.steps.length });
    setStates("aria-pressed", { symmetry, checking });
    const unread = this.#unread.size ? { text: t("editor-unread") } : undefined;
    const message = opinionOf(checker, checking, unread ?? this.refusals[0]);
    drawMessageBar({ ...message, tone: `steady ${message.tone ?? ""}` }, () => grid.focus());
    return message;
  }
}

/**
 * The clues, and faintly what they force.
 * @type {(game: Game, board: Board, outline?: Outline | null) => Look[]}
 */
function draftLooks(game, board, outline) {
  const looks = checkedLooks(game, board, blank(board));
  if (!outline) return looks;
  const isFree = (/** @type {number} */ cell) => board.givens[cell] === null;
  const entries = outline.forced.map((entry, cell) => (isFree(cell) ? entry : 0));
  const forced = entries.flatMap((entry, cell) => (entry ? cell : []));
  const filled = looksOf(game, board, { ...blank(board), entries });
  for (const cell of forced) looks[cell] = filled[cell];
  flag(looks, forced, "forced", t("editor-flag-forced"));
  flag(looks, outline.open.filter(isFree), "open", t("editor-flag-open"));
  // While cells are open, the next clue will move it.
  const hard = outline.open.length ? [] : outline.hard_cells;
  flag(looks, hard.filter(isFree), "hardest", t("editor-flag-hard"));
  return looks;
}
