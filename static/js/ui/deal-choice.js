// Runs the fields of parts/deal-choice.html.

import { parseDeal } from "../core/deal.js";
import { all } from "./dom.js";

/** @param {HTMLFormElement} form */
const sizeField = (form) => form[`size-${form.game.value}`];

/**
 * @param {HTMLFormElement} form
 * @param {string} [deal] what to offer first
 */
export function offerDeals(form, deal) {
  const { width, height } = form;
  if (deal) {
    const { game, size, level } = parseDeal(deal);
    [form.game.value, form.level.value] = [game, level];
    [width.value, height.value = width.value] = size.split("x");
    // A size that has no button of its own leaves Custom chosen.
    sizeField(form).value = "custom";
    sizeField(form).value = size;
  }
  function draw() {
    for (const part of all("div", form)) {
      const { sizes, least, most, custom } = part.dataset;
      if (sizes) part.hidden = sizes !== form.game.value;
      if (sizes && !part.hidden)
        for (const side of [width, height]) Object.assign(side, { min: least, max: most });
      // A disabled field is not validated, so a slip in a hidden one cannot block a preset.
      if (custom === "")
        part.hidden = width.disabled = height.disabled = sizeField(form).value !== "custom";
    }
  }
  form.onchange = draw;
  draw();
}

/** @param {HTMLFormElement} form */
export function chosenDeal(form) {
  const { game, level, width, height } = form;
  const { value } = sizeField(form);
  const size = value === "custom" ? `${width.valueAsNumber}x${height.valueAsNumber}` : value;
  return `${game.value}/${size}${level.value && `-${level.value}`}`;
}
