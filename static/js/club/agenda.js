// A member's work: the one thing to do next, what else is waiting, and what is behind them.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { byId, make, playerName, setText, setTexts } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { drawRows } from "./rows.js";
import { agendaOf, cellOf, pathTo } from "./state.js";
import { dotted, dueText, kindText, progressText } from "./text.js";

/** @import {ClubPage} from "./page.js" */
/** @import {Task} from "./state.js" */

/** @type {number | undefined} */
let announcedRace;

/** @param {ClubPage} page */
export function drawAgenda({ club, shown }) {
  if (!club.mine) return;
  const [next, ...later] = agendaOf(club, Date.now()).toDo;
  const { past } = agendaOf(shown, Date.now());
  setText(byId("playing-as"), t("set-page-playing-as", { name: isolated(club.mine.name) }));
  drawNext(club.code, next, club.assignments.length > 0);
  drawList(byId("later-list"), club.code, later);
  drawList(byId("past-list"), club.code, past);
  setShown({ later: later.length, past: past.length });
}

/** @type {(code: string, task: Task | undefined, hasAny: boolean) => void} */
function drawNext(code, task, hasAny) {
  const isRace = task?.kind === "race";
  const [over, title, about, go] = !task
    ? ["", hasAny ? t("club-all-done") : t("club-nothing-yet"), t("club-free"), t("club-free-go")]
    : isRace
      ? [t("club-race-now"), t("club-race"), t("club-race-about"), t("club-race-go")]
      : [
          dotted(t("club-next"), kindText(task)),
          task.title,
          dotted(progressText(task), dueText(task)),
          task.done ? t("club-go-on") : t("club-start"),
        ];
  setTexts({ "next-kind": over, "next-title": title, "next-about": about, next: go });
  byId("next").setAttribute("href", ROOT + (task ? pathTo(code, task) : "/daily"));
  byId("next-card").classList.toggle("live", isRace);
  byId("next-card").style.setProperty("--progress", String(task ? task.done / task.parts : 0));
  if (isRace && announcedRace !== (announcedRace = task.id)) announce(t("club-race-about"));
}

/** @type {(list: HTMLElement, code: string, tasks: Task[]) => void} */
function drawList(list, code, tasks) {
  /** @param {Task} task */
  function itemOf(task) {
    const row = task.path ? make("a", { href: ROOT + pathTo(code, task) }) : make("div");
    row.append(...taskParts(task));
    return make("li", {}, row);
  }
  drawRows(
    list,
    tasks.map((task) => [task, () => itemOf(task)]),
  );
}

/** A task's title, how far it has got, and its points. @param {Task} task */
export function taskParts(task) {
  const about = dotted(kindText(task), progressText(task), task.is_open ? dueText(task) : "");
  const sign = make("i", { ariaHidden: "true" });
  sign.dataset.state = cellOf(task).state;
  return [
    sign,
    make("span", {}, make("b", {}, playerName(task.title)), " ", make("small", {}, about)),
    task.earned ? make("b", { className: "earned" }, `+${task.earned}`) : "",
  ];
}
