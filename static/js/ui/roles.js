// A part of a set's or a club's page with `data-for` shows only to those whom it names.

import { all } from "./dom.js";

/** @param {string[]} roles */
export function showFor(roles) {
  document.documentElement.classList.toggle("projector", roles.includes("projector"));
  for (const part of all("[data-for]"))
    part.hidden = !part.dataset.for?.split(" ").some((role) => roles.includes(role));
}
