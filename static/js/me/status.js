// What the parts of the player's page share: who the player is, and how a change is reported.

import { call, messageOf } from "../net/api.js";
import { byId } from "../ui/dom.js";

/** Asked afresh before each change, since the page may be stale. */
export const askWhoIAm = () => call("/api/me");

let redraw = async () => {};

/** @param {() => Promise<void>} draw */
export const onChange = (draw) => (redraw = draw);

/**
 * A handler that does something, draws the page again, and says how it went in a status line.
 * @param {string} part the line's ID, without "-status"
 * @param {() => Promise<string>} work gives "" if the player backed out
 */
export function withStatus(part, work) {
  let isWorking = false;
  return async (/** @type {Event | undefined} */ event = undefined) => {
    event?.preventDefault();
    if (isWorking) return;
    isWorking = true;
    for (const line of document.querySelectorAll("main .status")) line.replaceChildren();
    const status = byId(`${part}-status`);
    const { text, failed } = await work().then(
      (text) => ({ text, failed: false }),
      (error) => ({ text: messageOf(error), failed: true }),
    );
    isWorking = false;
    if (text && !failed) await redraw();
    status.textContent = text;
    status.classList.toggle("error", failed);
    if (!text) return;
    status.scrollIntoView({ block: "nearest" });
    // The button that was pressed may be gone.
    if (!document.activeElement?.closest("main") || !document.activeElement.getClientRects().length)
      Object.assign(status, { tabIndex: -1 }).focus();
  };
}
