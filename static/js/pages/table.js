// A puzzle's table on a page of its own, which starts no clock.

import { ROOT } from "../io/api.js";
import { recordsOf } from "../io/competition.js";
import { byId } from "../view/dom.js";
import { fill } from "../view/listing.js";
import { partsOfTable } from "./records/table.js";
import "./site.js";

fill(byId("records"), async () => {
  const table = await recordsOf(new URLSearchParams(location.search).get("puzzle") ?? "");
  byId("heading").textContent = table.puzzle.caption;
  Object.assign(byId("play"), { hidden: false, href: ROOT + table.puzzle.path });
  return partsOfTable(table);
});
