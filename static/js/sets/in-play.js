// What a set adds to the play page: "2 of 5", and ways on and back that stay in the set.

import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { byId, make } from "../ui/dom.js";
import { leaveFor } from "../ui/leaving.js";
import { loadStyles } from "../ui/styles.js";
import { nextIndex, playPath } from "./state.js";

/** @import {PuzzleSet} from "../net/replies.js" */
/** @import {Visit} from "../solve/page.js" */

const DAY_MS = 86_400_000;
const wayOut = byId("way-out");

/**
 * Call it for each puzzle. One that takes the place of a set's, such as a new game, is outside it.
 * @type {(visit: Visit, reference: string, onNextStep: () => void) => Promise<void>}
 */
export async function showSet(visit, reference, onNextStep) {
  for (const label of document.querySelectorAll(".set-place")) label.remove();
  if (!visit.set) return;
  const path = /** @type {const} */ (`/sets/${encodeURIComponent(visit.set)}`);
  wayOut.setAttribute("href", ROOT + path);
  wayOut.ariaLabel = t("set-play-back");
  wayOut.querySelector("span")?.replaceChildren(t("set-play-back-short"));
  visit.nextStep = { label: t("set-play-back"), take: () => leaveFor(ROOT + path) };
  onNextStep();
  const [set] = await Promise.allSettled([call(`/api${path}`), loadStyles("set-place")]);
  if (!new URLSearchParams(location.search).has("set")) return;
  if (set.status === "fulfilled") show(visit, set.value, reference);
  // They came by a printed code, and would play as someone whom the club does not know.
  else if (hasCode(set.reason, "club_only")) addLabel("cover-title", t("set-play-needs-card"));
  onNextStep();
}

/** @type {(id: string, text: string) => HTMLElement} */
function addLabel(id, text) {
  const label = make("p", { className: "set-place" }, text);
  byId(id).before(label);
  return label;
}

/** @type {(visit: Visit, set: PuzzleSet, reference: string) => void} */
function show(visit, set, reference) {
  const at = set.puzzles.findIndex(({ puzzle }) => puzzle.reference === reference);
  const count = set.puzzles.length;
  if (at >= 0) {
    const values = { number: at + 1, count };
    const labels = ["heading", "cover-title"].map((id) =>
      addLabel(id, t("set-play-place", values)),
    );
    if (set.removed) return labels.forEach((it) => (it.textContent = t("set-play-removed")));
    if (set.club && set.joined && !set.is_over) addLabel("cover-title", t("set-play-points"));
    const leftMs = set.is_over ? 0 : (set.deadline ?? Infinity) - Date.now();
    const sayLate = () => labels.forEach((it) => (it.textContent = t("set-play-late", values)));
    if (leftMs < DAY_MS) setTimeout(sayLate, leftMs);
  }
  if (!set.joined && !set.is_maker && !set.removed && !set.locked) {
    // They came by a printed code. Their time counts once they join.
    const take = () => leaveFor(ROOT + set.path);
    visit.nextStep = { label: t("set-play-join"), take };
    return;
  }
  const next = nextIndex(set, at);
  if (next < 0) return;
  const label = t("set-play-next", { number: next + 1, count });
  visit.nextStep = { label, take: () => leaveFor(ROOT + playPath(set, next)) };
}
