// A player's medals, and the one technique that is most worth their practice.

import { language, rich, t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { make } from "../ui/dom.js";
import { MEDALS, medalBadge } from "../ui/medals.js";

/** @import {OwnSolve} from "../net/replies.js" */

/** @param {OwnSolve[]} solves */
export function medalsOf(solves) {
  const counts = MEDALS.flatMap((medal) => {
    const count = solves.filter(({ result }) => result?.medal === medal).length;
    const label = t("progress-medal-count", { medal, count });
    const named = { role: "img", ariaLabel: label, title: label };
    return count
      ? [make("span", named, medalBadge(medal, ""), count.toLocaleString(language))]
      : [];
  });
  return counts.length ? make("p", { className: "medals" }, ...counts) : "";
}

/** It fills in later, since the server has to study the moves. @param {string[]} games */
export function techniqueToPractise(games) {
  const line = make("p", { className: "to-practise", hidden: true });
  commonestStall(games).then((stall) => {
    if (!stall) return;
    const { game, technique, title, solves } = stall;
    const link = make("a", { href: `${ROOT}/${game}/learn/${technique}` }, title);
    const name = t("game-display-name", { game });
    line.append(...rich("progress-practise", { technique: link, count: solves, game: name }));
    line.hidden = false;
  }, Boolean);
  return line;
}

/** @param {string[]} games */
async function commonestStall(games) {
  const found = await Promise.all(
    games.map(async (game) => {
      const { stalls } = await call(`/api/me/stalls/${game}`);
      return stalls.map((stall) => ({ ...stall, game }));
    }),
  );
  return found.flat().sort((a, b) => b.solves - a.solves)[0];
}
