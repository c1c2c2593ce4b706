// The ghost: a thin bar of the player's progress, with a mark for where their rival was by now.
// The rival is a friend's challenge, or else the puzzle's best.

import { t } from "../core/messages.js";
import { progressAt, progressOn } from "../core/progress.js";
import { call } from "../net/api.js";
import { recordsOf } from "../records/api.js";
import { settings } from "../storage/settings.js";
import { byId, make } from "../ui/dom.js";
import { loadStyles } from "../ui/styles.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {PlayPage} from "./page.js" */

const DRAW_EVERY_MS = 500;

// A picture with a label is read only on request. A progress bar would beep in some screen readers.
const bar = make("div", { id: "ghost", role: "img", hidden: true }, make("i"), make("b"));
loadStyles("ghost").then(() => byId("best").after(bar));

/** @type {Reply<"/api/solves/{id}/ghost"> | null} */
let ghost = null;
/** The puzzle and the rival that were last asked for. */
let wanted = "";
let timer = 0;

/** Call it whenever the puzzle, the rival or the settings may have changed. @param {PlayPage} play */
export async function followGhost(play) {
  const { solve } = play;
  const { rival } = play.visit;
  const { best, result } = solve.attempt;
  const time = settings.showGhost && !result && !solve.isClosed && (rival ?? best)?.time_ms;
  const key = time ? `${solve.puzzle} ${time}` : "";
  if (key === wanted) return;
  [wanted, ghost] = [key, null];
  draw(play);
  if (!key) return;
  const found = await fetchGhost(play).catch(() => null);
  if (key !== wanted) return;
  ghost = found;
  draw(play);
}

/** @param {PlayPage} play */
async function fetchGhost({ solve, visit: { rival } }) {
  const [chosen] = rival ? [rival] : (await recordsOf(solve.puzzle)).records;
  return call(`/api/solves/${chosen.solve}/ghost`);
}

/** @param {PlayPage} play */
function draw(play) {
  clearTimeout(timer);
  bar.hidden = !ghost;
  if (!ghost) return;
  const { game, board, solve } = play;
  const own = progressOn(game, board.session.board, board.position.entries);
  const theirs = progressAt(ghost.progress, solve.clock.elapsed);
  bar.style.setProperty("--own", own.toFixed(3));
  bar.style.setProperty("--theirs", theirs.toFixed(3));
  const [yours, rivals] = [own, theirs].map((share) => Math.floor(share * 100));
  bar.ariaLabel = t("ghost-label", { yours, rivals, name: ghost.name });
  bar.title = t("ghost-about", { name: ghost.name });
  timer = setTimeout(draw, DRAW_EVERY_MS, play);
}
