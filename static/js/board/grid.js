// Draws a board's looks, touching only the cells that differ from last time. If its element has
// the grid role, it is also the grid that a screen reader reads, with one tab stop.

import { asSeen, rowAndColumn } from "../core/board.js";
import { t } from "../core/messages.js";
import { make } from "../ui/dom.js";

/** @import {Action} from "../core/actions.js" */
/** @import {Board} from "../core/board.js" */
/** @import {Look} from "../games/game.js" */

/** The flags of cells that a sentence beside the board names by row and column. */
const NAMED = /reason|deduced|named/;
/** The flags that are entries, as a number is. */
const MARK = /dark|dot/;
/** More entries than this at once are a jump to another position, and simply appear. */
const MOST_ANIMATED = 8;
/** On a board with more cells, the motion is too small to see and slows the next key. */
const LARGEST_ANIMATED = 400;

/** @param {Look} look */
const entryOf = ({ text, flags }) => text || MARK.exec(flags)?.[0];

export class Grid {
  /** By the board's own cell numbers, however it is shown. @type {HTMLElement[]} */
  cells = [];
  /** @type {Look[]} */
  #drawn = [];
  #cursor = -1;
  #noteRows = 2;
  /** @type {Set<number>} */
  #named = new Set();

  /**
   * @param {HTMLElement} element
   * @param {Board} board
   * @param {number} topNote the highest note that must have a place
   */
  constructor(element, board, topNote) {
    this.element = element;
    this.board = board;
    this.interactive = element.getAttribute("role") === "grid";
    this.setBoard(board, topNote);
    element.onanimationend = ({ target }) =>
      /** @type {Element} */ (target).classList.remove("fresh");
  }

  /** @type {(board: Board, topNote?: number) => void} */
  setBoard(board, topNote = 0) {
    [this.board, this.#drawn, this.#cursor] = [board, [], -1];
    this.#named.clear();
    this.#noteRows = topNote > 6 ? 3 : 2;
    this.cells = board.givens.map(() => this.#part("cell", "gridcell"));
    this.#arrange();
  }

  get isTransposed() {
    return Boolean(this.board.transposed);
  }

  /** Shows rows as columns, or as rows again. The next draw renames the cells. */
  transpose() {
    const hadFocus = this.element.contains(document.activeElement);
    this.board.transposed = !this.isTransposed;
    this.#drawn = this.#drawn.map((look) => ({ ...look, label: "" }));
    this.#arrange();
    if (hadFocus) this.focus();
  }

  /**
   * Turns a step or a jump as it is seen into one on the board. Other actions come back as they are.
   * @type {(action: Action) => Action}
   */
  toBoardStep(action) {
    if (!action.dx && !action.dy) return action;
    const [dx, dy] = asSeen(this.board, [action.dx, action.dy]);
    return { ...action, dx, dy };
  }

  /** Puts the cells in rows as they are seen, which is how a screen reader then walks them. */
  #arrange() {
    const { board, element } = this;
    const [width, height] = asSeen(board, [board.width, board.height]);
    const rows = Array.from({ length: height }, () => this.#part("row", "row"));
    this.cells.forEach((node, cell) => {
      const { row, column } = rowAndColumn(board, cell);
      rows[row - 1].append(node);
      if (this.interactive) node.style.setProperty("--diagonal", String(row + column - 2));
    });
    for (const [name, value] of Object.entries({ width, height, "note-rows": this.#noteRows })) {
      element.style.setProperty(`--${name}`, String(value));
    }
    element.replaceChildren(ruler("of-rows", height), ruler("of-columns", width), ...rows);
  }

  /** @type {(className: string, role: string) => HTMLElement} */
  #part(className, role) {
    const part = make("div", { className });
    if (this.interactive) part.setAttribute("role", role);
    return part;
  }

  /** @param {Look[]} looks */
  draw(looks, cursor = -1) {
    /** @type {HTMLElement[]} */
    const entered = [];
    looks.forEach((look, cell) => {
      const node = this.cells[cell];
      const old = this.#drawn[cell];
      const isRestyled = look.flags !== old?.flags;
      if (isRestyled) {
        node.className = `cell ${look.flags}`;
        this.#named[NAMED.test(look.flags) ? "add" : "delete"](cell);
      }
      if (look.order !== old?.order) node.dataset.order = String(look.order ?? "");
      if (old && (isRestyled || look.text !== old.text)) {
        if (entryOf(look) && entryOf(look) !== entryOf(old)) entered.push(node);
      }
      if (this.interactive && look.label !== old?.label) {
        const values = { ...rowAndColumn(this.board, cell), phrases: look.label };
        node.setAttribute("aria-label", t("cell-label", values));
      }
      if (look.text !== old?.text || look.notes !== old.notes || look.struck !== old.struck) {
        node.replaceChildren(look.notes ? this.#notes(look) : look.text);
      }
    });
    this.#drawn = looks;
    if (entered.length <= MOST_ANIMATED && looks.length <= LARGEST_ANIMATED) {
      for (const node of entered) node.classList.add("fresh");
    }
    this.element.classList.toggle("labelled", this.#named.size > 0);
    if (this.interactive && cursor !== this.#cursor) this.#select(cursor);
  }

  /** @param {number} cursor */
  #select(cursor) {
    const [from, to] = [this.cells[this.#cursor], this.cells[cursor]];
    const follow = [from, document.body].some((node) => node === document.activeElement);
    this.#cursor = cursor;
    from?.removeAttribute("aria-selected");
    to.setAttribute("aria-selected", "true");
    to.tabIndex = 0;
    if (follow) this.focus();
    from?.removeAttribute("tabindex");
  }

  /** @param {Look} look */
  #notes({ notes = 0, struck = 0 }) {
    const places = Array.from({ length: this.#noteRows * 3 }, (_, at) => {
      const bit = 1 << (at + 1);
      return make(struck & bit ? "s" : "span", {}, notes & bit ? String(at + 1) : "");
    });
    return make("span", { className: "notes" }, ...places);
  }

  /** Never scrolls, since a finger may be about to tap again. */
  focus() {
    this.cells[this.#cursor]?.focus({ preventScroll: true });
  }

  /** Whether zooming has left a cell off the stage. @param {number} cell */
  hides(cell) {
    const box = this.cells[cell]?.getBoundingClientRect();
    const stage = this.element.parentElement?.getBoundingClientRect();
    if (!box || !stage) return false;
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    return x < stage.left || x > stage.right || y < stage.top || y > stage.bottom;
  }

  /** Scrolls a zoomed board just enough to show a cell: by default, the cursor. */
  reveal(cell = this.#cursor) {
    if (!this.element.parentElement?.classList.contains("zoomed")) return;
    this.cells[cell]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * The cell at a point of the window, or -1.
   * @type {(x: number, y: number) => number}
   */
  cellAt(x, y) {
    const { width, height } = this.board;
    const first = this.cells[0].getBoundingClientRect();
    const last = this.cells[width * height - 1].getBoundingClientRect();
    const stage = (this.element.parentElement ?? this.element).getBoundingClientRect();
    const [across, down] = asSeen(this.board, [
      (x - first.left) / (last.right - first.left),
      (y - first.top) / (last.bottom - first.top),
    ]);
    const [column, row] = [Math.floor(across * width), Math.floor(down * height)];
    const inView = x >= stage.left && x <= stage.right && y >= stage.top && y <= stage.bottom;
    return inView && column >= 0 && column < width && row >= 0 && row < height
      ? row * width + column
      : -1;
  }

  /**
   * The straight path after one cell up to another, since a quick drag skips some.
   * @type {(from: number, to: number) => number[]}
   */
  cellsBetween(from, to) {
    const { width } = this.board;
    const dx = (to % width) - (from % width);
    const dy = Math.floor(to / width) - Math.floor(from / width);
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    return Array.from({ length }, (_, at) => {
      const share = (at + 1) / length;
      return from + Math.round(dy * share) * width + Math.round(dx * share);
    });
  }
}

/**
 * The numbers of the rows or the columns, which the style sheet counts.
 * @type {(which: string, length: number) => HTMLElement}
 */
function ruler(which, length) {
  const marks = make("div", {}, ...Array.from({ length }, () => make("span")));
  return make("div", { className: `ruler ${which}`, ariaHidden: "true" }, marks);
}
