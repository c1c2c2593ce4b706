// The hall of records, one panel for each game.

import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { make, playerName } from "../ui/dom.js";
import { emptyNotice, fill, leaderboardLink, medalOf, tableOf } from "../ui/lists.js";

/** @import {Reply} from "../net/routes.js" */

import "../ui/site.js";

/** @param {Reply<"/api/lost">["lost"][number]} record */
function beatenRecord({ puzzle, beaten, best }) {
  const holder = make("b", {}, playerName(best.name), ` ${exactTime(best.time_ms)}`);
  const former = rich("leaders-taken-from", {
    name: playerName(beaten.name),
    time: exactTime(beaten.time_ms),
  });
  return make(
    "li",
    {},
    leaderboardLink(puzzle),
    make("span", {}, holder, " ", make("small", {}, ...former)),
  );
}

for (const panel of document.querySelectorAll("[data-game-name]")) {
  const game = panel.getAttribute("data-game-name");
  fill(panel, async () => {
    const { bests, ranked, falls, mine } = await call(`/api/hall/${game}`);
    if (!ranked.length) {
      const choose = make(
        "a",
        { className: "button primary", href: `${ROOT}/${game}` },
        t("leaders-choose-chart"),
      );
      return [make("div", { className: "empty" }, make("p", {}, t("leaders-empty")), choose)];
    }
    /** @type {(title: string, unit: string, leaders: typeof bests, own: number | undefined) => Node[]} */
    function leaderboard(title, unit, leaders, own) {
      const rows = leaders.map(({ place, name, count }) => ({
        yours: name === mine?.name,
        cells: [medalOf(place), playerName(name), String(count)],
      }));
      if (mine && own && !rows.some((row) => row.yours))
        rows.push({ yours: true, cells: ["…", playerName(mine.name), String(own)] });
      return [
        make("h3", {}, title),
        tableOf([[t("column-place")], [t("column-name"), "name"], [unit, "number"]], rows),
      ];
    }
    return [
      ...leaderboard(t("leaders-by-bests"), t("leaders-column-bests"), bests, mine?.bests),
      ...leaderboard(t("leaders-by-ranked"), t("leaders-column-puzzles"), ranked, mine?.ranked),
      make("h3", {}, t("leaders-beaten")),
      falls.length
        ? make("ul", { className: "falls" }, ...falls.map(beatenRecord))
        : emptyNotice(t("leaders-none-beaten")),
    ];
  });
}
