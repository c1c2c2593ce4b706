// A puzzle's leaderboard on a page of its own, which starts no clock.

import "../ui/site.js";

import { ROOT } from "../net/api.js";
import { recordsOf } from "../records/api.js";
import { partsOfLeaderboard } from "../records/leaderboard.js";
import { byId, make } from "../ui/dom.js";
import { fill, nameAndDetail } from "../ui/lists.js";

fill(byId("records"), async () => {
  const table = await recordsOf(new URLSearchParams(location.search).get("puzzle") ?? "");
  const [name, detail] = nameAndDetail(table.puzzle);
  byId("heading").replaceChildren(name, " ", make("small", {}, detail));
  Object.assign(byId("play"), { hidden: false, href: ROOT + table.puzzle.path });
  return partsOfLeaderboard(table);
});
