// How far people are: a strip of marks for each member, and one member's puzzles as a list.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { ROOT } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, make, setText } from "../ui/dom.js";
import { setShown } from "../ui/parts.js";
import { Standings, drawMarks, markOf } from "../ui/standings.js";
import { headedName } from "./naming.js";
import { headedIn, playPath, totalMs } from "./state.js";

/** @import {Member, PuzzleSet} from "../net/replies.js" */
/** @import {SetPage} from "./page.js" */

/** @type {Member["states"]} */
const STATES = [
  "ranked",
  "helped",
  "reloaded",
  "unranked",
  "held",
  "late",
  "imported",
  "playing",
  "stuck",
  "not_begun",
];

const standings = new Standings(byId("standings"));
const absentees = new Standings(byId("absentees"));

/** @param {Member} member */
const marksOf = ({ states, times }) =>
  states.map((state, at) => {
    const ms = times[at]?.time_ms;
    return { state, text: ms ? timeText(ms) : t("set-state", { state }) };
  });

/** @param {SetPage} page */
export function drawStandings(page) {
  const { set, isProjector } = page;
  const [members, count] = [set.standings, set.puzzles.length];
  const seesAll = set.is_maker && !isProjector;
  const seesOthers = seesAll || (set.shows_table && (set.is_maker || set.joined));
  setText(byId("standings-title"), titleOf(page, seesAll));
  setText(byId("audience"), audienceOf(page));
  byId("set").dataset.state = members.length ? "shown" : "waiting";
  setShown({
    "table-part": seesOthers || isProjector,
    "only-you": !seesOthers,
    "nobody-yet": !set.member_count && !isProjector && !set.club,
    order: members.length && !isProjector,
    "about-held": members.some(({ states }) => states.includes("held")),
    absent: !set.club && set.absent.length,
  });
  /** @param {string} name */
  const details = (name) => ({
    label: t("set-page-details", { name: isolated(name) }),
    run: () => showPuzzlesOf(page, name),
  });
  const rows = members.map((member) => ({
    id: member.name,
    name: member.name,
    rank: member.solved ? member.place : undefined,
    isYou: member.yours,
    detail: member.ranked ? timeText(totalMs(member)) : "",
    // The others are not told of a solve without a time, so a count would read as too few.
    score: seesAll ? `${member.solved}/${count}` : "",
    marks: marksOf(member),
    action: isProjector ? undefined : details(member.name),
  }));
  standings.draw(rows, isProjector);
  setText(byId("absent-title"), t("set-page-absent", { count: set.absent.length }));
  absentees.draw(
    set.absent.map(({ name, removed }) => ({
      id: name,
      name,
      detail: t("set-absent-state", { removed }),
      action: details(name),
    })),
  );
  const seen = STATES.filter((state) => members.some(({ states }) => states.includes(state)));
  const legend = seen.map((state) => ({ state, text: t("set-state", { state }) }));
  drawMarks(byId("legend"), legend, "li");
}

/** @type {(page: SetPage, seesAll: boolean) => string} */
function titleOf({ set }, seesAll) {
  const count = set.member_count;
  const done = set.standings.filter(({ solved }) => solved === set.puzzles.length).length;
  if (set.club) return seesAll ? t("club-done-by", { done, count }) : t("club-members", { count });
  return seesAll ? t("set-page-standings", { count, done }) : t("set-page-members", { count });
}

/** Who sees the table, said to whoever is looking at it. @param {SetPage} page */
function audienceOf({ set: { is_maker, joined, shows_table }, isProjector }) {
  if (isProjector && shows_table && (is_maker || joined)) return "";
  if (isProjector)
    return is_maker ? t("set-audience-projector-maker") : t("set-audience-projector");
  if (is_maker) return shows_table ? t("set-audience-maker-shown") : t("set-audience-maker");
  return t("set-audience-member-shown");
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
  const drawn = JSON.stringify([headedIn(set), marks]);
  if (list.dataset.drawn === drawn) return;
  list.dataset.drawn = drawn;
  const items = headedIn(set).map((puzzle, at) => {
    const title = make("span", {}, ...headedName(puzzle));
    const mark = marks ? markOf(marks[at]) : "";
    return make("li", {}, make("a", { href: ROOT + playPath(set, at) }, title, mark));
  });
  list.replaceChildren(...items);
}
