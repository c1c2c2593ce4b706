// The player's own page: their progress, and behind a press their name, code and data.

import { shareLessons } from "../lesson/progress.js";
import { attachClaims } from "../me/claims.js";
import { attachData } from "../me/data.js";
import { draw, redrawIfStale } from "../me/page.js";
import { attachRecovery } from "../me/recovery.js";
import { onChange } from "../me/status.js";
import { leftoversSent } from "../ui/site.js";

attachClaims();
attachRecovery();
attachData();
onChange(draw);
leftoversSent(draw);
document.addEventListener("visibilitychange", redrawIfStale);
draw();
shareLessons();
