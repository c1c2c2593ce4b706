// What the play page's address asks for.

import { parseReference } from "../core/reference.js";
import { ROOT, call, pathOf } from "../net/api.js";
import { keysUnder } from "../storage/storage.js";

export const hasPosition = () => location.hash.startsWith("#at=");

export const challengeId = () => new URLSearchParams(location.search).get("beat");

/** The puzzle's reference. A size with no seed is given a fresh one. */
export async function referenceInAddress() {
  const given = document.querySelector("main")?.dataset.reference;
  if (given) return given;
  const path = decoded(location.pathname.slice(ROOT.length + 1));
  if (parseReference(path)) return path;
  // Only the browser can see a seed that is typed after a #.
  const typed = hasPosition() ? "" : decoded(location.hash.slice(1));
  const seed = new URLSearchParams(location.search).get("seed") || typed;
  const reference = seed ? `${path}#${seed}` : await fresh(path);
  history.replaceState(history.state, "", pathOf(reference) + (typed ? "" : location.hash));
  return reference;
}

/** Only a browser that has a pack needs the pack's code. @param {string} deal */
async function fresh(deal) {
  if (keysUnder("pack.").length) return (await import("./pack.js")).freshReference(deal);
  return (await call("/api/deals", { deal })).reference;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
