// Makes cells large enough for a finger. Panning is the stage's own scrolling.

import { asSeen } from "../core/board.js";
import { t } from "../core/messages.js";
import { byId, setText } from "../ui/dom.js";

/** @import {Grid} from "./grid.js" */

const CELL_PX = { cramped: 36, comfortable: 46, largest: 72 };
/** The two sides of the frame in board.css. */
const FRAME_PX = 6;

export class Zoom {
  #factor = 1;

  /**
   * @param {HTMLElement} stage
   * @param {Grid} grid
   */
  constructor(stage, grid) {
    this.stage = stage;
    this.grid = grid;
    this.scale(1);
    new ResizeObserver(() => this.scale(1)).observe(stage, { box: "border-box" });
    new MutationObserver(() => this.scale(0)).observe(grid.element, { childList: true });
    stage.addEventListener(
      "wheel",
      (event) => {
        // A pinch on a touchpad arrives as Ctrl and the wheel.
        if (!event.ctrlKey || !this.useful) return;
        event.preventDefault();
        this.scale(
          Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100),
          event.clientX,
          event.clientY,
        );
      },
      { passive: false },
    );
  }

  get zoomed() {
    return this.#factor > 1;
  }

  get #fittedPx() {
    const { board } = this.grid;
    const [columns, rows] = asSeen(board, [board.width, board.height]);
    const { offsetWidth, offsetHeight } = this.stage;
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(this.stage);
    return Math.min(
      (offsetWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - FRAME_PX) / columns,
      (offsetHeight - parseFloat(paddingTop) - parseFloat(paddingBottom) - FRAME_PX) / rows,
    );
  }

  get useful() {
    return this.#fittedPx < CELL_PX.cramped;
  }

  /**
   * Keeps the part of the board that is at x, y where it is; by default, the cursor.
   * @param {number} by 1 keeps the zoom, and 0 shows the whole board
   * @param {number} [x]
   * @param {number} [y]
   */
  scale(by, x, y) {
    const { element } = this.grid;
    const cursor = (element.querySelector("[tabindex]") ?? element).getBoundingClientRect();
    [x, y] = [x ?? cursor.left + cursor.width / 2, y ?? cursor.top + cursor.height / 2];
    const before = element.getBoundingClientRect();
    const most = this.useful ? CELL_PX.largest / this.#fittedPx : 1;
    this.#factor = Math.max(1, Math.min(most, this.#factor * by)) || 1;
    element.style.setProperty("--zoom", String(this.#factor));
    this.stage.classList.toggle("zoomed", this.zoomed);
    const after = element.getBoundingClientRect();
    const growth = after.width / before.width;
    this.pan(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
    byId("zoom").hidden = !this.useful;
    setText(byId("zoom-label"), this.zoomed ? t("zoom-button-fit") : t("zoom-button-enlarge"));
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.stage.scrollBy(dx, dy);
  }

  /** Switches between the whole board and cells that suit a finger. */
  toggle() {
    this.scale(this.zoomed ? 0 : CELL_PX.comfortable / this.#fittedPx);
    if (this.zoomed)
      this.grid.element
        .querySelector("[tabindex]")
        ?.scrollIntoView({ block: "center", inline: "center" });
  }
}
