// The rail is the row of number buttons by the board: one tab stop, with arrows moving along it.

import { dispatch } from "../core/actions.js";
import { t } from "../core/messages.js";
import { make } from "../ui/dom.js";

/** How many buttons go across when the rail wraps, so that its rows are even. */
const COLUMNS = /** @type {Record<number, number>} */ ({ 4: 2, 6: 3, 7: 4, 8: 4, 9: 3, 10: 5 });

export class Rail {
  /** @type {number[]} */
  numbers = [];
  /** @type {HTMLButtonElement[]} */
  buttons = [];

  /**
   * @param {HTMLElement} element
   * @param {number[]} numbers
   */
  constructor(element, numbers) {
    this.element = element;
    this.setNumbers(numbers);
  }

  /** @param {number[]} numbers */
  setNumbers(numbers) {
    this.numbers = numbers;
    this.element.style.setProperty("--columns", String(COLUMNS[numbers.length] ?? numbers.length));
    this.buttons = numbers.map((number) => {
      const button = make("button", { tabIndex: number === 1 ? 0 : -1 }, String(number));
      // By key or controller, the number always goes into the selected cell.
      button.onclick = ({ detail }) =>
        dispatch({ type: "digit", number, onRail: detail > 0, from: detail ? "pointer" : "key" });
      return button;
    });
    this.element.replaceChildren(...this.buttons);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * @param {Pick<import("../games/game.js").Scene, "pencil" | "held" | "settings">} scene
   * @param {number[]} spent the numbers to dim
   */
  draw({ pencil, held, settings }, spent = []) {
    this.element.classList.toggle("pencil", pencil);
    this.buttons.forEach((button, at) => {
      const number = this.numbers[at];
      button.classList.toggle("spent", spent.includes(number));
      button.title = spent.includes(number) ? t("rail-spent") : "";
      button.ariaLabel = pencil ? t("rail-note", { number }) : String(number);
      button.ariaPressed = settings.entry === "number" ? String(held === number) : null;
    });
  }

  /** @param {number} number */
  focus(number) {
    this.buttons.forEach((button, at) => (button.tabIndex = this.numbers[at] === number ? 0 : -1));
    this.buttons[this.numbers.indexOf(number)].focus();
  }

  /** @param {import("../core/actions.js").Action} action a step */
  step({ dx = 0, dy = 0 }) {
    const { buttons } = this;
    const across = buttons.filter((button) => button.offsetTop === buttons[0].offsetTop).length;
    const at = buttons.findIndex((button) => button === document.activeElement);
    const to = at + dx + dy * (across < buttons.length ? across : 1);
    this.focus(this.numbers[(to + buttons.length) % buttons.length]);
  }
}
