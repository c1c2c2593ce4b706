// Shows whose turn it is at a shared browser, and leaves a page that was another player's.

import { place, readText, readTurn, watch } from "../storage/storage.js";
import { all } from "./dom.js";
import { askBeforeLeaving } from "./leaving.js";

export function reloadAsNewPlayer() {
  document.body.hidden = true;
  askBeforeLeaving(() => false);
  // Firefox would fill them in again.
  for (const form of document.forms) form.reset();
  location.reload();
}

export function drawTurn() {
  const turn = readTurn();
  if (turn.place !== place) return reloadAsNewPlayer();
  document.documentElement.classList.toggle("shared", Boolean(turn.name));
  for (const name of all(".who bdi")) name.textContent = turn.name ?? "";
}

export function attachTurn() {
  const turns = () => import("../me/turns.js");
  watch("turn", drawTurn);
  drawTurn();
  addEventListener(
    "staleturn",
    () =>
      void turns()
        .then(({ catchUp }) => catchUp())
        .catch(Boolean),
  );
  if (readText("arrival")) turns().then(({ finishArrival }) => finishArrival(), Boolean);
}
