// What a daily adds to the finish: the streak, the time to the next one, a card to copy, and
// another of today's puzzles as the next step.

import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { atMidnight, noteMidnight, timeLeftText } from "../net/midnight.js";
import { copy } from "../ui/clipboard.js";
import { byId, setText } from "../ui/dom.js";
import { leaveFor } from "../ui/leaving.js";
import { dateText } from "../ui/lists.js";
import { toast } from "../ui/notices.js";
import { reach } from "../ui/reach.js";
import { linksOf, share } from "./sharing.js";
import { onAttempts } from "./store.js";
import { drawFinish } from "./finish-panel.js";

/** @import {Today} from "../net/replies.js" */
/** @import {NextStep, PlayPage} from "./page.js" */

/** What the server last said of today, by game. @type {Today} */
let games = {};
/** How the attempt stood when the server was last asked. */
let askedAt = "";
/** @type {NextStep | null} */
let offered = null;
let isAttached = false;

/** Call it when a daily begins. @param {PlayPage} play */
export function attachDaily(play) {
  update(play);
  if (isAttached) return;
  isAttached = true;
  onAttempts(() => update(play));
  atMidnight(() => ask(play), drawTimeLeft);
  byId("finish-card").onclick = async () => {
    const links = linksOf(play);
    const path = links.get("challenge") ?? links.get("day");
    const card = reach().then(({ origin }) => `${cardOf(play)}\n${origin}${path}`);
    if (await copy(card)) toast(t("daily-card-copied"));
    else share(play);
  };
}

/** @param {PlayPage} play */
const dayOf = ({ solve }) => (solve.isClosed ? undefined : solve.nameAs("day"));

/** Asks at the start, so that the next step is ready, and again once the finish has arrived. @param {PlayPage} play */
function update(play) {
  const { puzzle, result, unsent } = play.solve.attempt;
  const stage = dayOf(play) ? `${puzzle} ${Boolean(result && !unsent)}` : "";
  const isNew = stage !== askedAt;
  askedAt = stage;
  if (stage && isNew) ask(play);
  draw(play);
}

/** @param {PlayPage} play */
async function ask(play) {
  const stage = askedAt;
  const reply = await call("/api/daily").catch(() => null);
  if (!reply || stage !== askedAt) return;
  games = reply.games;
  noteMidnight(reply);
  draw(play);
  // Whatever else has set a next step, such as a set, comes first.
  const { visit } = play;
  if (!dayOf(play) || (visit.nextStep && visit.nextStep !== offered)) return;
  visit.nextStep = offered = nextStep(play);
  drawFinish(play);
}

/** The other games' puzzles of the same kind, and then this game's own. @param {PlayPage} play */
function nextStep(play) {
  const own = games[play.game.name];
  const others = Object.values(games).filter((day) => day !== own);
  const { small, text } = dayOf(play) ?? {};
  const next = [...[...others, own].map((day) => (small ? day.small : day)), own].find(
    ({ puzzle, mine }) => puzzle.reference !== text && !mine?.result,
  );
  if (!next) return null;
  const { game, path, reference } = next.puzzle;
  const kind = parseReference(reference)?.small ? "small" : "usual";
  return { label: t("daily-next-step", { game, kind }), take: () => leaveFor(ROOT + path) };
}

/** The streak, once the server has counted this finish. @param {PlayPage} play */
function streakOf(play) {
  const own = games[play.game.name];
  const today = own && [own, own.small].find((it) => it.puzzle.reference === dayOf(play)?.text);
  return today && !today.mine?.result ? undefined : own?.streak.current;
}

/** @param {PlayPage} play */
function draw(play) {
  const { result, unsent } = play.solve.attempt;
  const streak = streakOf(play);
  byId("finish-daily").hidden = !dayOf(play);
  byId("finish-card").hidden = !dayOf(play) || !result || Boolean(unsent);
  setText(byId("finish-streak"), streak === undefined ? "" : t("daily-streak", { streak }));
  drawTimeLeft();
}

const drawTimeLeft = () => setText(byId("finish-next-in"), timeLeftText());

/** A daily's result, in lines that tell nothing of its board. @param {PlayPage} play */
export function cardOf(play) {
  const { date = "", small } = dayOf(play) ?? {};
  const { time_ms = null, medal, ranked } = play.solve.attempt.result ?? {};
  const day = dateText(date, { dateStyle: "long" });
  const streak = games[play.game.name]?.puzzle.date === date && streakOf(play);
  const how = time_ms === null ? "helped" : ranked ? (medal ?? "ranked") : "unranked";
  return [
    t("daily-card-heading", { game: play.game.name, kind: small ? "small" : "usual", day }),
    t("daily-card-result", { how, time: exactTime(time_ms ?? 0) }),
    ...(streak ? [t("daily-card-streak", { streak })] : []),
  ].join("\n");
}
