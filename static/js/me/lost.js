// Puzzles that this browser holds and the server no longer has. Forget me on another device and a
// restored backup look the same from here, so they are neither sent nor cleared until the player says.

import { t } from "../core/messages.js";
import { isLost } from "../solve/state.js";
import { allAttempts, gameSlot, onAttempts, record } from "../solve/store.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { compareWithServer, pastOf, sendAttempts } from "./history.js";
import { withStatus } from "./status.js";

const lostAttempts = () => allAttempts().filter(isLost);

export function attachLost() {
  byId("lost-send").onclick = withStatus("lost", sendBack);
  byId("lost-clear").onclick = withStatus("lost", clear);
  onAttempts(drawSoon);
  document.addEventListener("visibilitychange", look);
  draw();
  look();
}

/** Without the server, the page shows what the browser knew. */
function look() {
  if (!document.hidden && allAttempts().length) compareWithServer().catch(() => {});
}

let isDue = false;

/** Hundreds of attempts may change at once. */
function drawSoon() {
  if (!isDue) queueMicrotask(draw);
  isDue = true;
}

function draw() {
  isDue = false;
  const count = lostAttempts().length;
  byId("lost").hidden = !count;
  byId("lost-count").textContent = t("lost-count", { count });
}

async function sendBack() {
  const pasts = await Promise.all(
    lostAttempts().map((each) =>
      pastOf(each, gameSlot(each.puzzle).loadIfChanged(({ log }) => log) ?? []),
    ),
  );
  const sendable = pasts.filter((past) => past !== null);
  const count = await sendAttempts(sendable);
  const onServer = await compareWithServer();
  const left = lostAttempts().filter(({ puzzle }) => !onServer.has(puzzle));
  for (const { puzzle } of left) record(puzzle, { type: "kept" });
  const leftText = left.length ? t("import-kept-here", { count: left.length }) : "";
  return `${t("lost-sent", { count })} ${leftText}`.trim();
}

async function clear() {
  const question = t("lost-clear-ask", { count: lostAttempts().length });
  if (!(await confirmLoss(question, t("lost-clear-warning"), t("lost-clear")))) return "";
  for (const { puzzle } of lostAttempts()) record(puzzle, { type: "removed" });
  return t("lost-cleared");
}
