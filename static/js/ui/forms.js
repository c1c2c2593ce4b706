// A form that asks the server: one request at a time, and a refusal shown in the form's `.error`.

import { messageOf } from "../net/api.js";

/** @type {(form: HTMLElement, ask: () => Promise<unknown>) => void} */
export function onSubmit(form, ask) {
  const complaint = /** @type {Element} */ (form.querySelector(".error"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    complaint.textContent = "";
    await ask().catch((error) => (complaint.textContent = messageOf(error)));
    form.ariaBusy = null;
  };
}
