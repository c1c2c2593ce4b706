// Work that asks the server, and the two places where a refusal is shown.

import { messageOf } from "../net/api.js";
import { toast } from "./notices.js";
import { part } from "./parts.js";

/**
 * Shows a failure in a line of the page, and clears the last one.
 * @type {(line: Element, work: () => Promise<unknown>) => Promise<boolean>} whether it succeeded
 */
export async function showingErrors(line, work) {
  line.textContent = "";
  try {
    await work();
    return true;
  } catch (error) {
    line.textContent = messageOf(error);
    return false;
  }
}

/** Shows a failure in a toast. @param {Promise<unknown>} work */
export const orToast = (work) => work.catch((error) => toast(messageOf(error)));

/**
 * One request at a time, and a refusal shown in the form's `.error`.
 * @type {(form: HTMLElement, ask: () => Promise<unknown>, line?: Element) => void}
 */
export function onSubmit(form, ask, line = part(form, ".error")) {
  line.textContent = "";
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await showingErrors(line, ask);
    form.ariaBusy = null;
  };
}
