// A ladder's table: this week or all time, by best single or by average of five.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { playerLink } from "../players/links.js";
import { byId, make } from "../ui/dom.js";
import { emptyNotice, fill, medalOf, tableOf } from "../ui/lists.js";
import { GAME_NAME } from "../ui/site.js";
import { ladder, timeOrDash } from "./cover.js";

const form = byId("table-choice", HTMLFormElement);
form.onchange = drawTable;

let asked = 0;

export async function drawTable() {
  const number = ++asked;
  const table = make("div");
  await fill(table, partsOfTable);
  // The answer to an earlier choice may come last.
  if (number === asked) byId("ladder-table").replaceChildren(table);
}

async function partsOfTable() {
  const [period, by] = [form.period.value, form.by.value];
  const { rows } = await call(`/api/ladders/${GAME_NAME}/${ladder}?period=${period}&by=${by}`);
  if (!rows.length) return [emptyNotice(t("rated-table-empty", { by }))];
  const lines = rows.map(({ place, name, best_ms, average_ms, is_you }) => ({
    cells: [medalOf(place), playerLink(name), timeOrDash(by === "single" ? best_ms : average_ms)],
    yours: is_you,
  }));
  const measure = by === "single" ? t("rated-single") : t("rated-five");
  return [tableOf([[t("rated-place")], [t("rated-player"), "name"], [measure, "number"]], lines)];
}
