// Every way off a page asks first while there is a rank to lose: links, the page's own buttons,
// the browser's Back, a reload and closing the tab.

import { t } from "../core/messages.js";
import { confirmLoss } from "./dialogs.js";

let wouldLoseRank = () => false;
let takesBack = () => false;
let agreed = false;
/** Whether the page stands on the extra history entry that catches Back. */
let onGuard = history.state?.entry === "guard";
/** Whether a link to this same page has added an entry on top of that one. */
let aboveGuard = false;
let guardedPath = location.pathname + location.search;

/** @param {() => boolean} test whether leaving now would cost a rank */
export const askBeforeLeaving = (test) => (wouldLoseRank = test);

/** @param {() => boolean} take says whether it has dealt with the browser's Back, once guarded */
export const onBack = (take) => (takesBack = take);

async function mayLeave() {
  if (!wouldLoseRank()) return true;
  return (agreed = await confirmLoss(
    t("leave-ask"),
    t("leave-text"),
    t("leave-yes"),
    t("leave-no"),
  ));
}

/**
 * @param {string | URL} url
 * @param {() => void} [beforeGoing]
 */
export async function leaveFor(url, beforeGoing) {
  if (!(await mayLeave())) return;
  beforeGoing?.();
  location.assign(url);
}

/**
 * Gives this page a new address, if the player agrees to leave what it shows.
 * @param {string} path
 */
export async function leaveInPlace(path) {
  if (!(await mayLeave())) return false;
  agreed = false;
  history.replaceState(history.state, "", path);
  if (onGuard) guardedPath = path;
  return true;
}

/** Phones do not ask on Back by themselves, so Back is first made to land on this same page. */
export function guardBack() {
  if (onGuard) return;
  guardedPath = location.pathname + location.search;
  history.replaceState({ entry: "below" }, "");
  history.pushState({ entry: "guard" }, "");
  onGuard = true;
}

/** Takes the fragment out of the address, once it has been read. */
export function dropFragment() {
  history.replaceState(history.state, "", location.pathname + location.search);
  if (aboveGuard) history.back();
}

addEventListener("popstate", async ({ state }) => {
  aboveGuard = onGuard && !state;
  const wentBack = onGuard && state?.entry === "below";
  onGuard = state?.entry === "guard";
  if (!wentBack) return;
  if (takesBack()) return guardBack();
  if (!wouldLoseRank()) return history.back();
  // The entry below may still have the address of an earlier puzzle.
  history.replaceState(state, "", guardedPath);
  guardBack();
  if (!(await mayLeave())) return;
  // With no page before this one, the way out is the atlas.
  if (history.length > 2) history.go(-2);
  else document.getElementById("way-out")?.click();
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || link.target || link.download) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || agreed || !wouldLoseRank()) return;
  event.preventDefault();
  leaveFor(link.href);
});

addEventListener("beforeunload", (event) => {
  if (!agreed && wouldLoseRank()) event.preventDefault();
});

addEventListener("pageshow", () => {
  agreed = false;
  onGuard = history.state?.entry === "guard";
});
