// The editor: a draft laid out like a game, with the solver's opinion in the message bar.

import { Grid } from "../board/grid.js";
import { drawMessageBar } from "../board/message-bar.js";
import { checkedLooks } from "../board/picture.js";
import { Rail } from "../board/rail.js";
import { flag } from "../core/flags.js";
import { t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { attachBoardInput } from "../input/routing.js";
import { DEFAULTS } from "../storage/settings.js";
import { read, readText, watch, write } from "../storage/storage.js";
import { byId, setStates } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";
import { DraftChecker } from "./checker.js";
import { opinionOf } from "./opinion.js";
import { attachEditorTools } from "./tools.js";

/** @import {Message} from "../board/message-bar.js" */
/** @import {Action} from "../core/actions.js" */
/** @import {Draft} from "./draft.js" */

const KEY = `draft.${GAME_NAME}`;

export class EditorPage {
  /** Whether the solver is asked about each change. */
  checking = false;
  checker = new DraftChecker(() => announce(this.draw().text));
  paints = false;

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.grid = new Grid(byId("board"), draft.board, 0);
    this.rail = new Rail(byId("rail"), draft.editing.keys);
    attachEditorTools(this);
    attachBoardInput(this);
    // The draft goes when another tab hands the browser over to someone else.
    watch(KEY, () => (readText(KEY) === null ? location.reload() : this.#load()));
    addEventListener("online", () => this.changed());
    this.grid.element.hidden = false;
    this.#load();
    this.#openLinked();
    this.grid.focus();
  }

  get refusals() {
    return this.draft.editing.refusals(this.draft.board);
  }

  #load() {
    read(KEY, (saved) => {
      this.draft.restore(saved);
      this.checking = saved.checking === true;
    });
    this.changed();
  }

  /** `#board=ID` brings a board to be mended, so the solver is on from the start. */
  #openLinked() {
    const id = new URLSearchParams(location.hash.slice(1)).get("board");
    if (!id) return;
    history.replaceState(null, "", location.pathname + location.search);
    try {
      this.draft.open(id);
    } catch {
      const message = { text: t("editor-link-damaged"), tone: "steady" };
      return drawMessageBar(message, () => this.grid.focus());
    }
    this.checking = true;
    this.changed();
  }

  /** Saves, asks the solver if it is on, and draws. */
  changed() {
    const { ids, index, symmetry, reference } = this.draft;
    write(KEY, { ids, index, symmetry, checking: this.checking });
    this.checker.consider(this.checking && !this.refusals.length ? reference : null);
    this.draw();
  }

  /** @param {Action} action */
  act(action) {
    const { board, cursor, editing } = this.draft;
    const given = board.givens[cursor];
    const opens = action.type === "primary" || action.type === "secondary";
    if (opens) return { toRail: given && editing.keys.includes(given) ? given : 1 };
    if (!this.draft.act(action)) return null;
    this.changed();
    // With the 0 key on the rail, a number may take a second press.
    return { staysOnRail: editing.keys.includes(0) };
  }

  /** @returns {Message} */
  draw() {
    const { draft, grid, rail, checker, checking } = this;
    const { game, board, cursor, index, ids, symmetry } = draft;
    const { kind, cells = [], clue, spare } = checker.appraisal ?? {};
    const looks = checkedLooks(game, board, blank(board));
    const refused = this.refusals.flatMap((refusal) => refusal.cells);
    flag(looks, refused, "wrong", t("editor-flag-refused"));
    if (kind === "several") flag(looks, cells, "reason", t("editor-flag-differs"));
    if (clue) flag(looks, [clue.cell], "deduced", t("editor-flag-clue"));
    flag(looks, spare ?? [], "tentative", t("editor-flag-spare"));
    if (grid.board.width !== board.width || grid.board.height !== board.height)
      grid.setBoard(board);
    grid.draw(looks, cursor);
    rail.draw({ pencil: false, held: 0, settings: DEFAULTS });
    byId("detail").textContent = t("editor-detail", {
      size: `${board.width}×${board.height}`,
      symmetry,
    });
    setStates("aria-disabled", { undo: !index, redo: index === ids.length - 1, settle: !clue });
    setStates("aria-disabled", { play: refused.length > 0, share: refused.length > 0 });
    setStates("aria-pressed", { symmetry, checking });
    const message = opinionOf(checker, checking, this.refusals[0]);
    drawMessageBar({ ...message, tone: `steady ${message.tone ?? ""}` }, () => grid.focus());
    return message;
  }
}
