// Draws the player's page from what the server says of them.

import { ROOT } from "../net/api.js";
import { playerPath } from "../players/links.js";
import { byId } from "../ui/dom.js";
import { fill } from "../ui/lists.js";
import { claim, drawClaims } from "./claims.js";
import { cardsOf, foldsOf } from "./progress.js";
import { drawRecovery } from "./recovery.js";
import { askWhoIAm } from "./status.js";

let drawn = "";

export const draw = () =>
  fill(byId("cards"), async () => {
    drawn = "";
    const me = await askWhoIAm();
    drawn = JSON.stringify(me);
    drawClaims(me);
    drawRecovery(me);
    const link = byId("public-page", HTMLAnchorElement);
    link.hidden = !me.has_page;
    link.href = ROOT + playerPath(me.name ?? "");
    byId("history").replaceChildren(...foldsOf(me, claim));
    return cardsOf(me);
  });

/** Another tab or browser may have changed something. If none has, the focus stays where it is. */
export async function redrawIfStale() {
  const me = document.hidden ? null : await askWhoIAm().catch(() => null);
  if (me && JSON.stringify(me) !== drawn) draw();
}
