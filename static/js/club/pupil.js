// The dialog about one member: their season, puzzle by puzzle, and where they stall.

import { isolated } from "../core/isolated.js";
import { rich, t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, make, setTexts } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { emptyNotice, fill, puzzleName } from "../ui/lists.js";
import { medalBadge } from "../ui/medals.js";
import { askForNewName } from "../ui/new-name.js";
import { setShown } from "../ui/parts.js";
import { markOf } from "../ui/standings.js";
import { taskParts } from "./agenda.js";
import { removeMembers, replaceCards } from "./roster.js";
import { tasksOf } from "./state.js";

/** @import {ClubPage} from "./page.js" */

/** @typedef {import("../net/routes.js").Reply<"/api/clubs/{code}/members/{id}">} Season */

const MOST_STALLS = 3;

/** For a teacher, or for that member. @type {(page: ClubPage, id: number) => void} */
export function showPupil(page, id) {
  const { shown, code } = page;
  const managed = shown.members.find((each) => each.id === id);
  const member = managed ?? shown.mine;
  if (!member) return;
  const { name } = member;
  const tasks = tasksOf(shown, member);
  const count = tasks.reduce((sum, { earned }) => sum + earned, 0);
  setTexts({ "pupil-title": isolated(name), "pupil-points": t("club-points", { count }) });
  setShown({ "pupil-tools": managed && !page.earlier, "new-card": managed?.is_seat });
  byId("rename").onclick = () =>
    askForNewName(name, (new_name) => page.after(page.ask("rename", { name, new_name })));
  byId("new-card").onclick = () => orToast(replaceCards(page, [name]));
  byId("remove").onclick = () => orToast(removeMembers(page, [name]));

  // An element of its own, so that a slow answer cannot land under the next member's name.
  const content = make("div", {}, emptyNotice(t("site-loading")));
  byId("pupil-season").replaceChildren(content);
  showDialog("pupil");
  fill(content, async () => {
    const path = /** @type {const} */ (`/api/clubs/${code}/members/${id}`);
    const { sets, stalls } = await call(`${path}?season=${shown.season_number}`);
    if (!tasks.length) return [emptyNotice(t("club-nothing-yet"))];
    const items = tasks.map((task) => {
      const puzzles = sets.find(({ assignment }) => assignment === task.id)?.puzzles ?? [];
      const isBegun = puzzles.some(({ state }) => state !== "not_begun");
      const times = isBegun ? make("ol", { className: "times" }, ...puzzles.map(timeRow)) : "";
      return make("li", {}, make("div", {}, ...taskParts(task)), times);
    });
    return [...stallParts(code, stalls), make("ol", { className: "tasks" }, ...items)];
  });
}

/** @param {Season["sets"][number]["puzzles"][number]} played */
const timeRow = ({ puzzle, state, time_ms, par_ms, medal }) =>
  make(
    "li",
    {},
    make("span", {}, ...puzzleName(puzzle)),
    par_ms ? make("small", {}, t("par-time", { time: timeText(par_ms) })) : "",
    medal ? medalBadge(medal) : "",
    markOf({ state, text: time_ms ? timeText(time_ms) : t("set-state", { state }) }),
  );

/** @type {(code: string, stalls: Season["stalls"]) => HTMLElement[]} */
function stallParts(code, stalls) {
  const items = stalls.slice(0, MOST_STALLS).map(({ game, technique, title, solves }) => {
    const link = make("a", { href: `${ROOT}/${game}/learn/${technique}?club=${code}` }, title);
    const values = { technique: link, game: t("game-display-name", { game }), count: solves };
    return make("li", {}, ...rich("club-stall", values));
  });
  if (!items.length) return [];
  const heading = make("h3", { className: "overline" }, t("club-stalls"));
  return [make("div", { className: "stalls" }, heading, make("ul", {}, ...items))];
}
