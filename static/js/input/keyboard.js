// Sends each key's action, unless the key is for a field or the browser.

import { REPEATING, dispatch } from "../core/actions.js";
import { settings } from "../storage/settings.js";
import { actionOf } from "./keys.js";

export function attachKeyboard() {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    document.documentElement.classList.remove("pad");
    if (!event.key || target.matches("input:not([type=checkbox]), textarea, select")) return;
    const action = actionOf(event, Boolean(settings.letterKeys));
    // With shortcuts off, a digit is one too, except on the board and its rail.
    const scoped = action?.type === "digit" && !settings.letterKeys;
    if (!action || (scoped && !target.closest("[role=grid], .rail"))) return;
    const pressed = action.type === "primary" && target.getAttribute("data-do");
    if (event.repeat && !REPEATING.includes(pressed || action.type)) event.preventDefault();
    else if (dispatch({ ...action, from: "key" })) event.preventDefault();
  });
}
