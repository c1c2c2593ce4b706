// A friend's challenge. Its link holds only an ID: the server says whose time it is, and on what.

import { dispatch } from "../core/actions.js";
import { language, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call } from "../net/api.js";
import { recordsOf } from "../records/api.js";
import { byId, make, playerName } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { onAttempts } from "./store.js";

/** @import {PlayPage} from "./page.js" */

/** @type {(id: string, reference: string) => Promise<import("./page.js").Visit["rival"]>} */
export async function findRival(id, reference) {
  const asked = Promise.all([call(`/api/solves/${encodeURIComponent(id)}`), recordsOf(reference)]);
  const [solve, table] = await asked.catch(() => []);
  if (solve && solve.puzzle.reference === table.puzzle.reference) return solve.yours ? null : solve;
  toast(t("challenge-not-found"));
  return null;
}

/** @param {PlayPage} play */
export function attachDuel(play) {
  onAttempts(() => drawDuel(play));
  drawDuel(play);
  if (play.solve.attempt.result) dispatch({ type: "result" });
}

/** @param {PlayPage} play */
function drawDuel({ solve, visit: { rival } }) {
  const { result, unsent } = solve.attempt;
  if (!rival || !result || unsent || result.time_ms === null) return;
  const gap = result.time_ms - rival.time_ms;
  const digits = Math.abs(gap) < 100 ? 3 : 1;
  const seconds = (Math.abs(gap) / 1000).toLocaleString(language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  /** @type {(who: Node | string, ms: number) => HTMLElement} */
  const side = (who, ms) => make("p", {}, make("span", {}, who), make("b", {}, exactTime(ms)));
  const outcome = gap < 0 ? "faster" : gap ? "slower" : "equal";
  byId("finish-time").hidden = true;
  byId("finish-duel").replaceChildren(
    side(t("challenge-you"), result.time_ms),
    side(playerName(rival.name), rival.time_ms),
    make("p", {}, t("challenge-outcome", { outcome, seconds })),
  );
}
