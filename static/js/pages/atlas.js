// The atlas.

import { attachFilters, keepPlace } from "../atlas/filters.js";
import { draw, refresh } from "../atlas/page.js";
import { onPutAway } from "../atlas/put-away.js";
import { command } from "../core/actions.js";
import { atMidnight } from "../net/midnight.js";
import { onAttempts } from "../solve/store.js";
import { showDialog } from "../ui/dialogs.js";
import { leftoversSent, whenLoaded } from "../ui/site.js";

command({
  size: () => whenLoaded(import("../solve/new-game.js"), (module) => module.chooseSize()),
  unfinished: () => showDialog("unfinished"),
});
attachFilters();
onAttempts(draw);
onPutAway(draw);
leftoversSent(refresh);
atMidnight(refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
keepPlace();
