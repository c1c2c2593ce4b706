// The front page.

import "../club/code-box.js";

import { onPutAway } from "../atlas/put-away.js";
import { draw, refresh } from "../front/page.js";
import { watchLessons } from "../lesson/progress.js";
import { atMidnight } from "../net/midnight.js";
import { onAttempts } from "../solve/store.js";
import { leftoversSent } from "../ui/site.js";

onAttempts(draw);
onPutAway(draw);
watchLessons(draw);
leftoversSent(refresh);
atMidnight(refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
