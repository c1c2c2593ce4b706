// The teacher's grid: a row for each member, and a column for each assignment, newest first.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { byId, make, playerName } from "../ui/dom.js";
import { setShown } from "../ui/parts.js";
import { showAssignment } from "./giving.js";
import { showPupil } from "./pupil.js";
import { drawRows } from "./rows.js";
import { cellOf, finishedBy, openRace, tasksOf } from "./state.js";
import { byName, dayText } from "./text.js";

/** @import {ClubPage} from "./page.js" */
/** @import {Results} from "./state.js" */

/** @param {ClubPage} page */
export function drawTerm(page) {
  const { shown, club } = page;
  const race = club.is_teacher && !page.isProjector ? openRace(club.assignments) : undefined;
  if (race) byId("open-race").setAttribute("href", ROOT + race.path);
  setShown({
    "open-race": race,
    "no-members": !shown.members.length,
    "nothing-given": shown.members.length && !shown.assignments.length,
    grid: shown.members.length,
  });
  const counts = shown.assignments.map((_, at) => finishedBy(shown, at));
  const columns = shown.assignments.map(({ id, is_open, parts }) => [id, is_open, parts]);
  drawRows(byId("grid-head"), [
    [[shown.assignments, counts, shown.members.length], () => headRow(page, counts)],
  ]);
  drawRows(
    byId("grid-body"),
    byName(shown.members).map((member) => [[member, columns], () => memberRow(page, member)]),
  );
}

/** @type {(page: ClubPage, counts: number[]) => HTMLElement} */
function headRow(page, counts) {
  const { assignments, members } = page.shown;
  const heads = assignments.map((given, at) => {
    const { game } = given;
    const button = make(
      "button",
      { title: given.title, onclick: () => showAssignment(page, given, counts[at]) },
      make("small", {}, game ? t("game-display-name", { game }) : dayText(given.given_at)),
      " ",
      make("b", {}, playerName(given.title)),
      " ",
      make("small", {}, `✓ ${counts[at]}/${members.length}`),
    );
    return make("th", { scope: "col" }, button);
  });
  const first = [t("set-csv-name"), t("club-points-column")];
  return make("tr", {}, ...first.map((text) => make("th", { scope: "col" }, text)), ...heads);
}

/** @type {(page: ClubPage, member: Results) => HTMLElement} */
function memberRow(page, member) {
  const onclick = () => showPupil(page, member.id);
  const points = member.earned.reduce((sum, each) => sum + each, 0);
  const cells = tasksOf(page.shown, member).map(cellOf);
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, make("button", { onclick }, playerName(member.name))),
    make("td", { className: "points" }, String(points)),
    ...cells.map(({ state, text }) => make("td", { className: state }, text)),
  );
}
