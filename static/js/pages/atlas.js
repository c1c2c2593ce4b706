// The atlas. The page comes drawn; this adds what the browser and the server know of each puzzle.

import { allAttempts, onAttempts } from "../solve/store.js";
import { command } from "../core/actions.js";
import { parseReference } from "../core/reference.js";
import { call } from "../net/api.js";
import { atMidnight, noteMidnight } from "../net/midnight.js";
import { showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { filter, keepPlace } from "../atlas/filters.js";
import { onPutAway } from "../atlas/put-away.js";
import { drawShelves } from "../atlas/shelves.js";
import { unfinishedGames } from "../atlas/progress.js";
import { drawUnfinished } from "../atlas/unfinished.js";
import { drawDailies, drawMainButton } from "../atlas/welcome.js";
import { GAME_NAME, leftoversSent, whenLoaded } from "../ui/site.js";

/** @import {ServerState} from "../atlas/progress.js" */
/** @import {Today} from "../net/replies.js" */

/** What the server last said of each chart, in order. @type {ServerState[]} */
let charts = [];
/** Today's puzzle of each game. @type {Today} */
let dailies = {};

function draw() {
  const all = allAttempts();
  const attempts = all.filter(({ puzzle }) => parseReference(puzzle)?.game === GAME_NAME);
  const serverState = new Map(charts.map((chart, index) => [`${GAME_NAME}/${index + 1}`, chart]));
  const daily = dailies[GAME_NAME];
  if (daily) serverState.set(daily.puzzle.reference, daily);
  const unfinished = unfinishedGames(attempts, serverState);
  drawShelves(attempts, charts);
  drawMainButton(attempts, unfinished);
  drawUnfinished(unfinished);
  drawDailies(all, dailies);
  filter();
  if (document.querySelector("[data-patterns] [data-state=solved]"))
    import("../atlas/patterns.js").then((module) => module.drawPatterns(attempts, charts), ignore);
}

/** Without the server, the page shows what the browser knows. */
const ignore = () => {};

function refresh() {
  draw();
  call(`/api/atlas/${GAME_NAME}`).then((reply) => {
    charts = reply.charts;
    draw();
  }, ignore);
  call("/api/daily").then((reply) => {
    dailies = reply.games;
    noteMidnight(reply);
    draw();
  }, ignore);
}

command({
  size: () => whenLoaded(import("../solve/new-game.js"), (module) => module.chooseSize()),
  unfinished: () => showDialog("unfinished"),
});
byId("filters").onchange = filter;
onAttempts(draw);
onPutAway(draw);
leftoversSent(refresh);
atMidnight(refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
refresh();
keepPlace();
