// A code box sends what was typed in an address, where a card's key must never be.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { all } from "../ui/dom.js";
import { cardIn } from "./state.js";

for (const form of all("form.code-box")) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  field.addEventListener("input", () => field.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    const card = cardIn(field.value);
    if (!card) return;
    event.preventDefault();
    field.value = "";
    if (card.code) return location.assign(`${ROOT}/c/${card.code}#key=${card.key}`);
    field.setCustomValidity(t("club-key-for-code"));
    field.reportValidity();
  });
}
