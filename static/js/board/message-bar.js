// The message bar under the board, which shows one message at a time, with any buttons for it.

import { dispatch } from "../core/actions.js";
import { byId, make } from "../ui/dom.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [tone] class names from message-bar.css
 * @property {[label: string, action: string, more?: Partial<HTMLButtonElement>][]} [buttons] the last is the primary one
 */

let drawn = "";
let drawnButtons = "";

/**
 * @param {Message} message
 * @param {() => void} onFocusLost
 */
export function drawMessageBar({ text, tone = "", buttons = [] }, onFocusLost) {
  const [bar, words] = [byId("message-bar"), byId("message-bar-text")];
  const look = `message-bar ${tone}${buttons.length ? " raised" : ""}`;
  const listed = JSON.stringify(buttons);
  if (look + text + listed === drawn) return;
  drawn = look + text + listed;
  bar.className = look;
  words.textContent = text;
  if (listed !== drawnButtons) drawButtons(buttons, onFocusLost);
  drawnButtons = listed;
  // Only a long message, which can be closed, may take the tools' room.
  const overflows = () => words.scrollHeight > words.clientHeight + 1;
  words.removeAttribute("tabindex");
  if (tone.includes("long") && overflows()) bar.classList.add("tall");
  if ((tone.includes("long") || buttons.length) && overflows()) words.tabIndex = 0;
}

/** @type {(buttons: NonNullable<Message["buttons"]>, onFocusLost: () => void) => void} */
function drawButtons(buttons, onFocusLost) {
  const actions = byId("message-bar-actions");
  const hadFocus = messageBarHasFocus();
  actions.replaceChildren(
    ...buttons.map(([label, type, more], at) =>
      make(
        "button",
        {
          className: at === buttons.length - 1 ? "primary" : "",
          onclick: ({ detail }) => dispatch({ type, from: detail ? "pointer" : "key" }),
          ...more,
        },
        label,
      ),
    ),
  );
  if (hadFocus) onFocusLost();
}

export const messageBarHasFocus = () => byId("message-bar").contains(document.activeElement);

/** @returns {boolean} whether there was a button to focus */
export function focusMessageBar() {
  const primary = byId("message-bar-actions").lastElementChild;
  if (primary instanceof HTMLElement) primary.focus();
  return Boolean(primary);
}
