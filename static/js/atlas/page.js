// The atlas comes drawn. This adds what the browser and the server know of each puzzle.

import { parseReference } from "../core/reference.js";
import { call } from "../net/api.js";
import { noteMidnight } from "../net/midnight.js";
import { allAttempts } from "../solve/store.js";
import { byId, setText } from "../ui/dom.js";
import { GAME_NAME } from "../ui/site.js";
import { filter, suggestShelf } from "./filters.js";
import { chartsPutAway, checkGroup, toChart, underWay } from "./main-button.js";
import { chartsSolved, nextChart, unfinishedGames } from "./progress.js";
import { covers, drawShelves } from "./shelves.js";
import { drawUnfinished } from "./unfinished.js";

/** @import {Today} from "../net/replies.js" */
/** @import {Attempt} from "../solve/state.js" */
/** @import {ServerState, Unfinished} from "./progress.js" */

/** What the server last said of each chart, in order. @type {ServerState[]} */
let charts = [];
/** Today's puzzle of each game. @type {Today} */
let dailies = {};

export function draw() {
  const attempts = allAttempts().filter(({ puzzle }) => parseReference(puzzle)?.game === GAME_NAME);
  const serverState = new Map(charts.map((chart, index) => [`${GAME_NAME}/${index + 1}`, chart]));
  const daily = dailies[GAME_NAME];
  if (daily) serverState.set(daily.puzzle.reference, daily);
  const unfinished = unfinishedGames(attempts, serverState);
  drawShelves(attempts, charts);
  drawMainButton(attempts, unfinished);
  drawUnfinished(unfinished);
  filter();
  if (document.querySelector("[data-patterns] [data-state=solved]"))
    import("../atlas/patterns.js").then((module) => module.drawPatterns(attempts, charts), ignore);
}

/** The shelf that holds the button's chart is the one to show. @type {(attempts: Attempt[], unfinished: Unfinished[]) => void} */
function drawMainButton(attempts, unfinished) {
  const elsewhere = charts.flatMap(({ mine }, index) => (mine?.result ? index + 1 : []));
  const solved = [...chartsSolved(GAME_NAME, attempts), ...elsewhere];
  const next = nextChart(covers.length, solved, chartsPutAway(GAME_NAME, unfinished));
  const { href, text } = underWay(unfinished) ?? toChart(GAME_NAME, next);
  const link = byId("continue", HTMLAnchorElement);
  link.href = href;
  setText(link, text);
  suggestShelf(
    covers.find((cover) => cover.querySelector("a")?.href === link.href) ?? covers[(next ?? 1) - 1],
  );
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
