// The dialog about one member: their puzzles, and what the set's maker can do about them.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { timeText } from "../core/time.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { askForNewName } from "../ui/new-name.js";
import { toast } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { drawPuzzles } from "./progress.js";
import { totalMs } from "./state.js";

/** @import {SetPage} from "./page.js" */

const dialog = byId("puzzles-dialog", HTMLDialogElement);

/** @param {SetPage} page */
export function attachMember(page) {
  byId("remove").onclick = () => orToast(remove(page, String(page.shown)));
  byId("restore").onclick = () => orToast(restore(page, String(page.shown)));
  byId("rename").onclick = () => {
    const name = String(page.shown);
    askForNewName(name, (new_name) => page.after(page.ask("rename", { name, new_name })));
  };
}

/** @type {(page: SetPage, name: string) => Promise<void>} */
async function remove(page, name) {
  const values = { name: isolated(name) };
  const title = t("set-remove-ask", values);
  if (!(await confirmLoss(title, t("set-remove-about"), t("set-page-remove")))) return;
  await page.after(page.ask("remove", { name }));
  toast(t("set-was-removed", values));
}

/** @type {(page: SetPage, name: string) => Promise<void>} */
async function restore(page, name) {
  dialog.close();
  await page.after(page.ask("restore", { name }));
  toast(t("set-was-restored", { name: isolated(name) }));
}

/** @param {SetPage} page */
export function drawMember({ set, shown }) {
  if (!dialog.open) return;
  const member = set.standings.find(({ name }) => name === shown);
  const absentee = set.absent.find(({ name }) => name === shown);
  if (shown && !member && !absentee) return dialog.close();
  setText(byId("puzzles-title"), shown ? isolated(shown) : t("set-page-puzzles"));
  const total = member?.ranked ? t("set-page-total", { time: timeText(totalMs(member)) }) : "";
  setText(byId("member-total"), absentee ? t("set-absent-about", absentee) : total);
  const isManaged = set.is_maker && !set.club && shown;
  setShown({
    rename: isManaged,
    remove: isManaged && member,
    restore: absentee?.removed,
    "their-puzzles": !absentee,
  });
  drawPuzzles(byId("their-puzzles"), set, member);
}
