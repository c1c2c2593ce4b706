// The dialog about who is playing. It shows one step at a time.

import { t } from "../core/messages.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, make } from "../ui/dom.js";
import { showingErrors } from "../ui/forms.js";
import { part } from "../ui/parts.js";
import { loadStyles } from "../ui/styles.js";

/** @import {Part} from "../ui/parts.js" */

const heading = make("h2", { id: "player-title", tabIndex: -1 });
const content = make("div");
const errorLine = make("p", { className: "error", role: "alert" });
const dialog = make("dialog", { id: "player-dialog" });
/** Why the step on show cannot be dismissed, if it cannot. */
let whyItStays = "";

export async function prepareSteps() {
  await loadStyles("player");
  if (dialog.isConnected) return;
  const head = /** @type {Element} */ (
    part(byId("confirm-dialog"), ".dialog-head").cloneNode(true)
  );
  part(head, "h2").replaceWith(heading);
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.append(head, content, errorLine);
  dialog.addEventListener("close", onClose);
  // A page that another player has taken over is hidden, and must go.
  addEventListener(
    "beforeunload",
    (event) => whyItStays && !document.body.hidden && event.preventDefault(),
  );
  document.body.append(dialog);
}

/** A browser lets a second Escape close any dialog, so one that must stay is opened again. */
function onClose() {
  if (dialog.open) return;
  // A recovery code must not stay in the page.
  if (!whyItStays || document.body.hidden) return content.replaceChildren();
  showDialog("player");
  heading.focus();
  errorLine.textContent = whyItStays;
}

/** Keeps the step on show from being dismissed. @param {string} why or "" to let it go */
export const keepStep = (why) => void (whyItStays = why);

export const closeSteps = () => dialog.close();

export const stepsClosed = () =>
  new Promise((closed) => dialog.addEventListener("close", () => dialog.open || closed(null)));

/** The focus goes to a field, or else the title, so that a stray Enter chooses nobody. @type {(title: string, ...parts: Part[]) => void} */
export function showStep(title, ...parts) {
  heading.textContent = title;
  content.replaceChildren(...parts);
  errorLine.textContent = "";
  showDialog("player");
  (content.querySelector("input") ?? heading).focus();
}

/** One piece of work at a time, and a refusal shown in the dialog. @param {() => Promise<unknown>} work */
export const inStep = (work) => async (/** @type {Event} */ event) => {
  event.preventDefault();
  if (dialog.ariaBusy) return;
  dialog.ariaBusy = "true";
  await showingErrors(errorLine, work);
  dialog.ariaBusy = null;
};

/** @type {(label: Part, work: () => Promise<unknown>, className?: string) => HTMLButtonElement} */
export const stepButton = (label, work, className = "") =>
  make("button", { className, onclick: inStep(work) }, label);

/** @param {Part[]} buttons */
export const actions = (...buttons) => make("div", { className: "actions" }, ...buttons);

export const cancelButton = () => make("button", { onclick: closeSteps }, t("confirm-cancel"));

/** @param {Part[]} parts */
export const paragraph = (...parts) => make("p", {}, ...parts);
