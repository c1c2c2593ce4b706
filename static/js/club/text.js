// What is said about an assignment.

import { language, t } from "../core/messages.js";
import { deadlineText } from "../sets/state.js";

/** @import {Assignment, Task} from "./state.js" */

const collator = new Intl.Collator(language, { numeric: true });

/** @type {<T extends {name: string}>(people: T[]) => T[]} */
export const byName = (people) => [...people].sort((a, b) => collator.compare(a.name, b.name));

/** @param {number} moment */
export const dayText = (moment) =>
  new Date(moment).toLocaleDateString(language, { day: "numeric", month: "short" });

/** A lesson names its game, and a race its day, since their titles recur. @param {Assignment} given */
export function kindText({ kind, game, given_at }) {
  if (kind === "race") return dayText(given_at);
  if (kind === "set") return t("club-kind-set");
  return t("club-kind-lesson", { game: t("game-display-name", { game }) });
}

/** @param {Assignment} given */
export function dueText({ deadline, is_open }) {
  if (deadline === null) return "";
  const when = deadlineText(deadline);
  return is_open ? t("club-due", { when }) : t("club-closed", { when });
}

/** @param {Task} task */
export function progressText({ kind, done, parts }) {
  if (kind === "race") return done ? t("club-raced") : t("club-not-raced");
  return t("club-progress", { done, parts });
}

/** @param {string[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");
