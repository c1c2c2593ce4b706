// The hall of records, one panel for each game.

import "../ui/site.js";

import { partsOfHall } from "../records/hall.js";
import { all } from "../ui/dom.js";
import { fill } from "../ui/lists.js";

for (const panel of all("[data-game-name]"))
  fill(panel, () => partsOfHall(String(panel.dataset.gameName)));
