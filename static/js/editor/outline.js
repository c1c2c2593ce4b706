// The solve of a draft at a glance: a bar for each step, as tall as it is hard, and the techniques.

import { t } from "../core/messages.js";
import { make } from "../ui/dom.js";
import { fromTemplate, makeSvg } from "../ui/parts.js";

/** @typedef {NonNullable<import("./checker.js").Opinion["outline"]>} Outline */

const LEVELS = ["easy", "medium", "hard", "expert"];

/** @param {Outline} outline */
export function hardStepText({ hard_step, steps, techniques }) {
  if (hard_step === null) return "";
  const { title = "" } = techniques.find((it) => it.name === steps[hard_step]) ?? {};
  return t("editor-hard-step", { title, step: hard_step + 1, steps: steps.length });
}

/** @param {Outline | null | undefined} outline */
export function partsOfOutline(outline) {
  if (!outline?.steps.length) return [];
  const techniques = outline.techniques.map(({ name, title, level }) => {
    const count = outline.steps.filter((step) => step === name).length;
    const named = make("span", { className: level, title: t("level", { level }) }, title);
    return make("li", {}, named, make("b", {}, String(count)));
  });
  const about = hardStepText(outline) || t("editor-all-easy");
  const slots = { bars: barsOf(outline), about, techniques: techniques.reverse() };
  return [fromTemplate("outline-template", slots)];
}

/** @param {Outline} outline */
function barsOf({ steps, techniques, hard_step }) {
  const levelOf = new Map(techniques.map(({ name, level }) => [name, level]));
  // A short solve keeps narrow bars.
  const viewBox = `0 0 ${Math.max(steps.length, 24)} ${LEVELS.length}`;
  const picture = makeSvg("svg", { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" });
  /** @type {(name: string, height: number, which: (at: number) => boolean) => void} */
  function draw(name, height, which) {
    const bars = steps.map((_, at) => (which(at) ? `M${at} 4v-${height}h.8V4z` : ""));
    picture.append(makeSvg("path", { class: name, d: bars.join("") }));
  }
  LEVELS.forEach((level, rank) => {
    const isAtLevel = (/** @type {number} */ at) => levelOf.get(steps[at]) === level;
    draw(level, rank + 1, isAtLevel);
    draw("hardest", rank + 1, (at) => at === hard_step && isAtLevel(at));
  });
  return picture;
}
