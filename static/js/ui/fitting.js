// Shrinks each name on a projector until all of it shows. CSS cannot size text by its width.

import { all } from "./dom.js";

const NAMES = ".projector .gathering :is(h1, .podium bdi, .standings bdi)";
const STEP = 0.9;
const SMALLEST = 0.15;
/** Below this scale, a word is broken rather than made smaller still. */
const BREAKS_BELOW = 0.7;
/** A font's letters may stand this far out of their lines. */
const SLACK = 1.2;
const CLEARANCE_PX = 2;

/** Every name is measured before any is changed, so that each step lays the page out once. */
export function fitNames() {
  let names = all(NAMES);
  for (let scale = 1; names.length && scale > SMALLEST; scale *= STEP) {
    for (const name of names) {
      name.style.setProperty("--fit", String(scale));
      name.classList.toggle("breaks", scale < BREAKS_BELOW);
    }
    names = names.filter(overflows);
  }
}

/** @param {HTMLElement} name */
function overflows(name) {
  if (name.scrollWidth > name.clientWidth) return true;
  const row = name.closest(".standings li");
  if (!row) return name.scrollHeight > SLACK * name.clientHeight;
  const strip = all(".marks", row)[0]?.offsetHeight ?? 0;
  return name.offsetHeight + strip > row.clientHeight - CLEARANCE_PX;
}

addEventListener("resize", fitNames);
document.fonts.addEventListener("loadingdone", fitNames);
