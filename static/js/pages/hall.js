// The hall of records, one panel for each game.

import { ROOT, call } from "../io/api.js";
import { make } from "../view/dom.js";
import { fallsOf, fill, medalOf, nameOf, nothingYet, tableOf } from "../view/listing.js";
import "./site.js";

/** @typedef {{place: number, name: string, count: number}} Leader */

for (const panel of document.querySelectorAll("[data-game-name]")) {
  const game = panel.getAttribute("data-game-name");
  fill(panel, async () => {
    const { bests, ranked, falls, mine } = await call(`/api/hall/${game}`);
    if (!ranked.length) {
      const first = make(
        "a",
        { className: "button primary", href: `${ROOT}/${game}` },
        "Choose a chart",
      );
      return [
        make(
          "div",
          { className: "empty" },
          make("p", {}, "The hall is empty. The first time that anyone claims will stand here."),
          first,
        ),
      ];
    }
    /** @type {(title: string, unit: string, leaders: Leader[], own: number | undefined) => Node[]} */
    function board(title, unit, leaders, own) {
      const rows = leaders.map(({ place, name, count }) => ({
        yours: name === mine?.name,
        cells: [medalOf(place), nameOf(name), String(count)],
      }));
      if (own && !rows.some((row) => row.yours))
        rows.push({ yours: true, cells: ["…", nameOf(mine.name), String(own)] });
      return [
        make("h3", {}, title),
        tableOf([["Place"], ["Name", "name"], [unit, "number"]], rows),
      ];
    }
    return [
      ...board("Most bests held", "Bests", bests, mine?.bests),
      ...board("Most puzzles ranked", "Puzzles", ranked, mine?.ranked),
      make("h3", {}, "Latest records to fall"),
      falls.length ? fallsOf(falls) : nothingYet("No record has fallen yet."),
    ];
  });
}
