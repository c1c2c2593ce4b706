// Several players' boards of one puzzle, side by side, a page at a time.

import { t } from "../core/messages.js";
import { positionAfter } from "../core/position.js";
import { make, setText } from "../ui/dom.js";
import { checkedLooks, newPicture } from "./picture.js";

/** @import {Board} from "../core/board.js" */
/** @import {Logged} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */

/** @typedef {{name: string, detail: string, isDone: boolean, moves: Logged[]}} PlayerBoard */

export class Gallery {
  /** @type {PlayerBoard[]} */
  #exhibits = [];
  /** @type {ReturnType<Gallery["newFrame"]>[]} */
  #frames = [];
  #page = 0;
  #boards = make("div", { className: "gallery-boards" });
  /** Called when other boards come on show. */
  onTurn = () => {};
  #turner = make("button", { onclick: () => this.#turn() });

  /**
   * @param {HTMLElement} element
   * @param {Game} game
   * @param {Board} board
   * @param {number} perPage
   */
  constructor(element, game, board, perPage) {
    this.game = game;
    this.board = board;
    this.perPage = perPage;
    element.style.setProperty("--shape", String(board.width / board.height));
    element.replaceChildren(this.#boards, this.#turner);
  }

  /** Those of a list that are on the present page. @type {<T>(all: T[]) => T[]} */
  onShow(all) {
    if (this.#page * this.perPage >= all.length) this.#page = 0;
    return all.slice(this.#page * this.perPage).slice(0, this.perPage);
  }

  /** @param {PlayerBoard[]} exhibits */
  draw(exhibits) {
    this.#exhibits = exhibits;
    const pages = Math.ceil(exhibits.length / this.perPage);
    const shown = this.onShow(exhibits);
    for (const { figure } of this.#frames.splice(shown.length)) figure.remove();
    shown.forEach((exhibit, at) =>
      this.#drawFrame((this.#frames[at] ??= this.newFrame()), exhibit),
    );
    this.#boards.dataset.count = String(Math.min(exhibits.length, this.perPage));
    this.#turner.hidden = pages < 2;
    setText(this.#turner, t("gallery-more", { page: this.#page + 1, pages }));
  }

  #turn() {
    this.#page++;
    this.draw(this.#exhibits);
    this.onTurn();
  }

  newFrame() {
    const grid = newPicture(this.board, "");
    const [name, detail] = [make("bdi"), make("span")];
    const stage = make("div", { className: "stage" }, grid.element);
    const figure = make("figure", {}, stage, make("figcaption", {}, name, detail));
    this.#boards.append(figure);
    return { figure, name, detail, grid, drawn: "" };
  }

  /** @type {(frame: ReturnType<Gallery["newFrame"]>, exhibit: PlayerBoard) => void} */
  #drawFrame(frame, { name, detail, isDone, moves }) {
    const { game, board } = this;
    setText(frame.name, name);
    setText(frame.detail, detail);
    frame.figure.classList.toggle("done", isDone);
    const position = positionAfter(board, moves);
    const key = `${position.entries} ${name}`;
    if (key === frame.drawn) return;
    frame.drawn = key;
    const looks = checkedLooks(game, board, position);
    for (const [, cell] of isDone ? [] : moves.slice(-1)) looks[cell].flags += " pointed";
    frame.grid.draw(looks);
    frame.grid.element.ariaLabel = t("gallery-board", { name });
  }
}
