// What can be done to a club as a whole.

import { command } from "../core/actions.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { forgetClub } from "../storage/known-clubs.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { setProjector } from "../ui/projector.js";
import { showPupil } from "./pupil.js";

/** @import {ClubPage} from "./page.js" */

/** Its seats are deleted one at a time. */
const DELETING_TIMEOUT_MS = 300_000;

/** @param {ClubPage} page */
export function attachMenu(page) {
  /** @type {(change: Promise<unknown>, said: string) => unknown} */
  const say = (change, said) => orToast(page.after(change).then(() => toast(said)));
  command({
    tools: () => showDialog("tools"),
    invite: () => showDialog("invite"),
    projector: () => setProjector(page, !page.isProjector),
    times: () => page.club.mine && showPupil(page, page.club.mine.id),
    lock: () => say(page.ask("lock", { locked: true }), t("club-now-locked")),
    unlock: () => say(page.ask("lock", { locked: false }), t("club-now-unlocked")),
    retitle: () => retitle(page),
    "new-season": () => orToast(beginSeason(page)),
    leave: () => orToast(leave(page)),
    delete: () => orToast(deleteClub(page)),
  });
}

/** @param {ClubPage} page */
function retitle(page) {
  const field = byId("new-title", HTMLInputElement);
  field.value = page.club.title;
  const dialog = showDialog("retitle");
  field.select();
  onSubmit(byId("retitle-form"), async () => {
    await page.after(page.ask("title", { title: field.value }));
    dialog.close();
  });
}

/** @param {ClubPage} page */
async function beginSeason(page) {
  const number = page.club.seasons + 1;
  const question = t("club-new-season-ask", { number });
  if (!(await confirmLoss(question, t("club-new-season-about"), t("club-new-season")))) return;
  page.earlier = null;
  await page.after(page.ask("season", {}));
}

/** @param {ClubPage} page */
async function leave(page) {
  if (await confirmLoss(t("club-resign-ask"), t("club-leave-about"), t("club-leave")))
    await page.after(page.ask("leave", {}));
}

/** @param {ClubPage} page */
async function deleteClub({ club, ask }) {
  const question = t("club-delete-ask", { title: isolated(club.title) });
  const count = [...club.members, ...club.absent].filter(({ is_seat }) => is_seat).length;
  const text = [t("club-delete-about"), count ? t("club-delete-seats", { count }) : ""].join(" ");
  if (!(await confirmLoss(question, text, t("club-delete")))) return;
  await ask("delete", { confirm: true }, DELETING_TIMEOUT_MS);
  forgetClub(club.code);
  location.replace(`${ROOT}/c`);
}

/** @param {ClubPage} page */
export function drawMenu({ club, isSeat }) {
  setShown({
    leave: club.joined && !isSeat,
    lock: club.is_teacher && !club.locked,
    unlock: club.is_teacher && club.locked,
    "new-season": club.is_teacher && club.assignments.length,
  });
}
