// One game's panel in the hall of records.

import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call } from "../net/api.js";
import { playerLink } from "../players/links.js";
import { make } from "../ui/dom.js";
import { emptyNotice, leaderboardLink, medalOf, tableOf } from "../ui/lists.js";
import { linkButton } from "../ui/parts.js";

/** @import {Reply} from "../net/routes.js" */

/** @typedef {Reply<"/api/hall/{game}">} Hall */

/** @param {string} game */
export async function partsOfHall(game) {
  const { bests, ranked, falls, mine } = await call(`/api/hall/${game}`);
  if (!ranked.length) {
    const choose = linkButton(`/${game}`, t("leaders-choose-chart"));
    choose.classList.add("primary");
    return [make("div", { className: "empty" }, make("p", {}, t("leaders-empty")), choose)];
  }
  return [
    make("h3", {}, t("leaders-by-bests")),
    leadersOf(t("leaders-column-bests"), bests, mine?.name, mine?.bests),
    make("h3", {}, t("leaders-by-ranked")),
    leadersOf(t("leaders-column-puzzles"), ranked, mine?.name, mine?.ranked),
    make("h3", {}, t("leaders-beaten")),
    falls.length
      ? make("ul", { className: "falls" }, ...falls.map(beatenRecord))
      : emptyNotice(t("leaders-none-beaten")),
  ];
}

/** @type {(unit: string, leaders: Hall["bests"], ownName?: string, ownCount?: number) => Node} */
function leadersOf(unit, leaders, ownName, ownCount) {
  const rows = leaders.map(({ place, name, count }) => ({
    yours: name === ownName,
    cells: [medalOf(place), playerLink(name), String(count)],
  }));
  if (ownName && ownCount && !rows.some((row) => row.yours))
    rows.push({ yours: true, cells: ["…", playerLink(ownName), String(ownCount)] });
  return tableOf([[t("column-place")], [t("column-name"), "name"], [unit, "number"]], rows);
}

/** @param {Hall["falls"][number]} record */
function beatenRecord({ puzzle, beaten, best }) {
  const holder = make("b", {}, playerLink(best.name), ` ${exactTime(best.time_ms)}`);
  const former = rich("leaders-taken-from", {
    name: playerLink(beaten.name),
    time: exactTime(beaten.time_ms),
  });
  return make(
    "li",
    {},
    leaderboardLink(puzzle),
    make("span", {}, holder, " ", make("small", {}, ...former)),
  );
}
