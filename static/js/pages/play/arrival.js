// From the page's address to a running attempt, showing that it is working meanwhile.

import { listen } from "../../core/actions.js";
import { ROOT, isPassing, messageOf, pathOf, randomDigits } from "../../io/api.js";
import { Attempt } from "../../io/attempt.js";
import { newTicket } from "../../io/outbox.js";
import { openDialog } from "../../view/dialogs.js";
import { byId } from "../../view/dom.js";

/** @import {Game} from "../../games/game.js" */

/** @param {Game} game */
export async function arrive(game) {
  const reference = document.querySelector("main")?.dataset.reference || referenceInAddress();
  const [waiting, words, retry] = ["waiting", "waiting-text", "waiting-retry"].map((id) =>
    byId(id),
  );
  const ticket = newTicket();
  listen(({ type }) => {
    const leaving = type === "back" && !waiting.hidden && !openDialog();
    if (leaving) byId("way-out").click();
    return leaving;
  });
  await seen();
  for (;;) {
    waiting.classList.add("working");
    words.textContent = reference.includes("#") ? "Dealing your puzzle…" : "Fetching the puzzle…";
    try {
      const attempt = await Attempt.begin(
        game,
        reference,
        ticket,
        location.hash.startsWith("#at="),
      );
      waiting.hidden = true;
      return { attempt, reference };
    } catch (error) {
      waiting.classList.remove("working");
      words.textContent = `${messageOf(error)}${isPassing(error) ? " This puzzle cannot open without it." : ""}`;
      retry.hidden = false;
      retry.focus();
      await new Promise((resolve) => (retry.onclick = resolve));
      retry.hidden = true;
    }
  }
}

/** For the offline page, and for a size whose seed is after a # or still to be drawn. */
function referenceInAddress() {
  const path = decoded(location.pathname.slice(ROOT.length + 1));
  if (!/\/\d+x\d+(-\w+)?$/.test(path) && !location.search.includes("seed=")) return path;
  const typed = location.hash.startsWith("#at=") ? "" : decoded(location.hash.slice(1));
  const reference = `${path}#${new URLSearchParams(location.search).get("seed") || typed || randomDigits(12)}`;
  history.replaceState(null, "", pathOf(reference) + (typed ? "" : location.hash));
  return reference;
}

/** @param {string} text */
function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A tab opened in the background, or prerendered, must not start the clock. */
async function seen() {
  while (document.hidden) {
    await new Promise((resolve) =>
      document.addEventListener("visibilitychange", resolve, { once: true }),
    );
  }
}
