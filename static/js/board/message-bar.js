// The message bar under the board, which shows one message at a time, with any buttons for it.

import { dispatch } from "../core/actions.js";
import { byId, make } from "../ui/dom.js";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} [tone] class names from message-bar.css
 * @property {[label: string, action: string][]} [offers] buttons; the last is the primary one
 */

let drawn = "";
let drawnOffers = "";

/**
 * @param {Message} message
 * @param {() => void} onFocusLost
 */
export function drawMessageBar({ text, tone = "", offers = [] }, onFocusLost) {
  const [bar, words] = [byId("message-bar"), byId("message-bar-text")];
  const look = `message-bar ${tone}${offers.length ? " raised" : ""}`;
  if (look + text + offers === drawn) return;
  drawn = look + text + offers;
  bar.className = look;
  words.textContent = text;
  if (String(offers) !== drawnOffers) drawOffers(offers, onFocusLost);
  // Only a long message, which can be closed, may take the tools' room.
  const overflows = () => words.scrollHeight > words.clientHeight + 1;
  words.removeAttribute("tabindex");
  if (tone.includes("long") && overflows()) bar.classList.add("tall");
  if ((tone.includes("long") || offers.length) && overflows()) words.tabIndex = 0;
}

/** @type {(offers: NonNullable<Message["offers"]>, onFocusLost: () => void) => void} */
function drawOffers(offers, onFocusLost) {
  const actions = byId("message-bar-actions");
  drawnOffers = String(offers);
  const hadFocus = messageBarHasFocus();
  actions.replaceChildren(
    ...offers.map(([label, type], at) =>
      make(
        "button",
        {
          className: at === offers.length - 1 ? "primary" : "",
          onclick: ({ detail }) => dispatch({ type, from: detail ? "pointer" : "key" }),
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
