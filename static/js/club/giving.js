// A teacher gives a set, a race or a lesson, or takes one back.

import { command } from "../core/actions.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setTexts } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { pathTo } from "./state.js";
import { dotted, dueText, kindText } from "./text.js";

/** @import {ClubPage} from "./page.js" */
/** @import {Assignment} from "./state.js" */

/** @param {ClubPage} page */
export function attachGiving(page) {
  const [race, lesson] = ["give-race", "give-lesson"].map((id) => byId(id, HTMLFormElement));
  offerDeals(race);
  command({
    give: () => showDialog("give"),
    "give-race": () => showDialog("race"),
    "give-lesson": () => showDialog("lesson"),
  });
  onSubmit(race, async () => {
    const { code } = await call("/api/rooms", { deal: chosenDeal(race), club: page.code });
    race.closest("dialog")?.close();
    location.assign(`${ROOT}/r/${code}`);
  });
  onSubmit(lesson, async () => {
    const before = page.club.assignments.length;
    await page.after(page.ask("lessons", { lesson: lesson.lesson.value }));
    if (page.club.assignments.length === before) throw new Error(t("club-lesson-twice"));
    lesson.closest("dialog")?.close();
    await page.showSeason(page.club.seasons);
    toast(t("club-lesson-given"));
  });
}

/** @type {(page: ClubPage, given: Assignment, done: number) => void} */
export function showAssignment(page, given, done) {
  setTexts({
    "assignment-title": isolated(given.title),
    "assignment-about": dotted(kindText(given), dueText(given)),
    "assignment-done": t("club-done-by", { done, count: page.shown.members.length }),
  });
  const link = byId("assignment-open");
  link.hidden = !given.path;
  if (given.path) link.setAttribute("href", ROOT + pathTo(page.code, given));
  byId("take-back").onclick = () => orToast(takeBack(page, given));
  showDialog("assignment");
}

/** @type {(page: ClubPage, given: Assignment) => Promise<void>} */
async function takeBack(page, { id, kind, title }) {
  const question = t("club-take-back-ask", { title: isolated(title) });
  if (await confirmLoss(question, t("club-take-back-about", { kind }), t("club-take-back")))
    await page.after(page.ask("take-back", { assignment: id }));
}
