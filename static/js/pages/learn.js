// The path of lessons: what has been learned, and the one to take next.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { RULES, foundIn, goalOf, watchLessons } from "../lesson/progress.js";
import { byId, setText } from "../ui/dom.js";
import { GAME_NAME } from "../ui/site.js";

const stops = [...document.querySelectorAll(".path a")].map((link) => ({
  link: /** @type {HTMLAnchorElement} */ (link),
  name: String(link.getAttribute("data-name")),
  title: String(link.firstElementChild?.textContent),
  state: /** @type {Element} */ (link.lastElementChild),
}));

function draw() {
  const lacking = stops.filter(({ name }) => foundIn(GAME_NAME, name) < goalOf(name));
  const next = lacking.at(0);
  for (const stop of stops) {
    const [found, goal] = [foundIn(GAME_NAME, stop.name), goalOf(stop.name)];
    const begun = found ? t("lessons-found", { found, goal }) : "";
    stop.link.classList.toggle("learned", found >= goal);
    stop.link.ariaCurrent = stop === next ? "step" : null;
    setText(stop.state, found >= goal ? t("lessons-learned") : begun);
  }
  const onward = byId("onward", HTMLAnchorElement);
  onward.href = next?.link.href ?? `${ROOT}/${GAME_NAME}`;
  if (next?.name === RULES) setText(onward, t("lessons-start"));
  else setText(onward, next ? t("lessons-continue", { title: next.title }) : t("lesson-play"));
  const [count, learned] = [stops.length, stops.length - lacking.length];
  setText(byId("learned"), learned ? t("lessons-learned-count", { learned, count }) : "");
}

watchLessons(draw);
draw();
