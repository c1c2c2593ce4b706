// A medal against par, drawn by medals.css.

import { t } from "../core/messages.js";
import { make } from "./dom.js";

export const MEDALS = ["gold", "silver", "bronze"];

/** @param {string} medal */
export const medalName = (medal) => t("medal-name", { medal });

/**
 * @param {string} medal
 * @param {string} name empty if the words stand beside it
 */
export function medalBadge(medal, name = medalName(medal)) {
  const badge = make("span", { className: "medal" });
  badge.dataset.medal = medal;
  return name ? Object.assign(badge, { role: "img", ariaLabel: name, title: name }) : badge;
}
