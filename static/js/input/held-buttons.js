// Undo and Redo on the screen repeat while they are held, as their keys do.

import { REPEATING, REPEAT_MS, dispatch } from "../core/actions.js";
import { buttonsFor } from "../ui/dom.js";

export function attachHeldButtons() {
  for (const button of REPEATING.flatMap(buttonsFor)) {
    let [timer, repeated] = [0, false];
    const repeat = () => {
      [timer, repeated] = [setTimeout(repeat, REPEAT_MS.then), true];
      dispatch({ type: String(button.getAttribute("data-do")), from: "pointer" });
    };
    const stop = () => clearTimeout(timer);
    button.addEventListener("pointerdown", (event) => {
      stop();
      repeated = false;
      if (!event.button) timer = setTimeout(repeat, REPEAT_MS.first);
    });
    for (const end of ["pointerup", "pointercancel", "pointerleave"])
      button.addEventListener(end, stop);
    addEventListener("blur", stop);
    // Android takes a long press for a request for the menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // Letting go after a hold is not one more press.
    button.addEventListener("click", (event) => {
      if (repeated && event.detail) event.stopPropagation();
      repeated = false;
    });
  }
}
