// How far people are: a strip of marks for each member, and one member's puzzles as a list.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, make, setText } from "../ui/dom.js";
import { puzzleName } from "../ui/lists.js";
import { Standings, drawMarks, markOf } from "../ui/standings.js";
import { ownMember, playPath } from "./state.js";

/** @import {Member, PuzzleSet} from "../net/replies.js" */
/** @import {SetPage} from "./page.js" */

/** @type {Member["states"]} */
const STATES = [
  "ranked",
  "helped",
  "reloaded",
  "unranked",
  "late",
  "playing",
  "stuck",
  "not_begun",
];

const standings = new Standings(byId("standings"));

/** @param {Member} member */
const marksOf = ({ states, times }) =>
  states.map((state, at) => {
    const ms = times[at]?.time_ms;
    return { state, text: ms ? timeText(ms) : t("set-state", { state }) };
  });

/** @param {SetPage} page */
export function drawStandings(page) {
  const { set, isProjector } = page;
  const [members, own, count] = [set.standings, ownMember(set), set.puzzles.length];
  const done = members.filter(({ solved }) => solved === count).length;
  setText(byId("standings-title"), t("set-page-standings", { count: members.length, done }));
  byId("nobody-yet").hidden = members.length > 0;
  byId("order").hidden = !members.length || isProjector;
  const rows = members.map((member) => ({
    id: member.name,
    name: member.name,
    rank: member.solved ? member.place : undefined,
    isYou: member === own,
    detail: member.total_ms ? timeText(member.total_ms) : "",
    score: `${member.solved}/${count}`,
    marks: marksOf(member),
    action: isProjector
      ? undefined
      : {
          label: t("set-page-details", { name: isolated(member.name) }),
          run: () => showPuzzlesOf(page, member.name),
        },
  }));
  standings.draw(rows, isProjector);
  const seen = STATES.filter((state) => members.some(({ states }) => states.includes(state)));
  const legend = seen.map((state) => ({ state, text: t("set-state", { state }) }));
  drawMarks(byId("legend"), legend, "li");
}

/** With no name, it shows the puzzles alone. @type {(page: SetPage, name: string | null) => void} */
export function showPuzzlesOf(page, name) {
  page.shown = name;
  showDialog("puzzles");
  page.draw();
}

/** @type {(list: HTMLElement, set: PuzzleSet, member?: Member) => void} */
export function drawPuzzles(list, set, member) {
  const marks = member && marksOf(member);
  // Left alone when nothing in it has changed, so that it keeps the focus.
  const drawn = JSON.stringify([set.puzzles.map(({ puzzle }) => puzzle.path), marks]);
  if (list.dataset.drawn === drawn) return;
  list.dataset.drawn = drawn;
  const items = set.puzzles.map(({ puzzle }, at) => {
    const title = make("span", {}, ...puzzleName(puzzle));
    const mark = marks ? markOf(marks[at]) : "";
    return make("li", {}, make("a", { href: ROOT + playPath(set, at) }, title, mark));
  });
  list.replaceChildren(...items);
}
