// The path of lessons: what has been learned, and the one to take next.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { confirmLoss } from "../ui/dialogs.js";
import { all, byId, setText } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { part } from "../ui/parts.js";
import { GAME_NAME } from "../ui/site.js";
import { RULES, foundIn, goalOf, resetLessons } from "./progress.js";

const nameOf = (/** @type {HTMLElement} */ link) => String(link.dataset.name);

export function drawPath() {
  const stops = /** @type {HTMLAnchorElement[]} */ (all(".path a"));
  const lacking = stops.filter((stop) => foundIn(GAME_NAME, nameOf(stop)) < goalOf(nameOf(stop)));
  const next = lacking.at(0);
  for (const stop of stops) {
    const [found, goal] = [foundIn(GAME_NAME, nameOf(stop)), goalOf(nameOf(stop))];
    const begun = found ? t("lessons-found", { found, goal }) : "";
    stop.classList.toggle("learned", found >= goal);
    stop.ariaCurrent = stop === next ? "step" : null;
    setText(part(stop, "small"), found >= goal ? t("lessons-learned") : begun);
  }
  const title = next?.firstElementChild?.textContent;
  const onward = byId("onward", HTMLAnchorElement);
  onward.href = next?.href ?? `${ROOT}/${GAME_NAME}`;
  if (next?.dataset.name === RULES) setText(onward, t("lessons-start"));
  else setText(onward, next ? t("lessons-continue", { title }) : t("lesson-play"));
  const [count, learned] = [stops.length, stops.length - lacking.length];
  setText(byId("learned"), learned ? t("lessons-learned-count", { learned, count }) : "");
  byId("reset").hidden = !stops.some((stop) => foundIn(GAME_NAME, nameOf(stop)));
}

export async function askToReset() {
  const title = t("lessons-reset-ask", { game: t("game-display-name", { game: GAME_NAME }) });
  if (!(await confirmLoss(title, t("lessons-reset-text"), t("lessons-reset")))) return;
  await orToast(resetLessons(GAME_NAME).then(() => byId("onward").focus()));
}
