// The atlas comes drawn. This adds what the browser and the server know of each puzzle.

import { parseReference } from "../core/reference.js";
import { call } from "../net/api.js";
import { noteMidnight } from "../net/midnight.js";
import { allAttempts } from "../solve/store.js";
import { GAME_NAME } from "../ui/site.js";
import { filter } from "./filters.js";
import { unfinishedGames } from "./progress.js";
import { drawShelves } from "./shelves.js";
import { drawUnfinished } from "./unfinished.js";
import { checkGroup, drawDailies, drawMainButton } from "./welcome.js";

/** @import {Today} from "../net/replies.js" */
/** @import {ServerState} from "./progress.js" */

/** What the server last said of each chart, in order. @type {ServerState[]} */
let charts = [];
/** Today's puzzle of each game. @type {Today} */
let dailies = {};

export function draw() {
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

export function refresh() {
  draw();
  call(`/api/atlas/${GAME_NAME}`).then((reply) => {
    charts = reply.charts;
    draw();
  }, ignore);
  checkGroup().then(draw);
  call("/api/daily").then((reply) => {
    dailies = reply.games;
    noteMidnight(reply);
    draw();
  }, ignore);
}
