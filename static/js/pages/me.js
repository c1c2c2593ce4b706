// The player's own page: their progress, and behind a press their name, code and data.

import { attachClaims, claim, drawClaims } from "../me/claims.js";
import { attachData } from "../me/data.js";
import { partsOfProgress } from "../me/progress.js";
import { attachRecovery, drawRecovery } from "../me/recovery.js";
import { askWhoIAm, onChange } from "../me/status.js";
import { byId } from "../ui/dom.js";
import { fill } from "../ui/lists.js";
import { leftoversSent } from "../ui/site.js";

let drawn = "";

const draw = () =>
  fill(byId("progress"), async () => {
    drawn = "";
    const me = await askWhoIAm();
    drawn = JSON.stringify(me);
    drawClaims(me);
    drawRecovery(me);
    return partsOfProgress(me, claim);
  });

/** Another tab or browser may have changed something. If none has, the focus stays where it is. */
async function catchUp() {
  const me = document.hidden ? null : await askWhoIAm().catch(() => null);
  if (me && JSON.stringify(me) !== drawn) draw();
}

attachClaims();
attachRecovery();
attachData();
onChange(draw);
leftoversSent(draw);
document.addEventListener("visibilitychange", catchUp);
draw();
