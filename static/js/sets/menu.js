// What can be done with a set besides playing it.

import { command } from "../core/actions.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT, download } from "../net/api.js";
import { fragmentListing } from "../print/link.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setProjector } from "../ui/projector.js";
import { drawPuzzles, showPuzzlesOf } from "./progress.js";

/** @import {SetPage} from "./page.js" */

const dialog = byId("puzzles-dialog", HTMLDialogElement);

/** @param {SetPage} page */
export function attachMenu(page) {
  command({
    tools: () => showDialog("tools"),
    invite: () => showDialog("invite"),
    puzzles: () => showPuzzlesOf(page, null),
    projector: () => setProjector(page, !page.isProjector),
    join() {
      page.wantsName = true;
      page.draw();
      byId("join-name").focus();
    },
    print() {
      const labels = page.set.puzzles.map(({ puzzle }) => puzzle);
      location.assign(`${ROOT}/${labels[0].game}/print${fragmentListing(labels)}`);
    },
    export: () => orToast(saveResults(page)),
    leave: () => orToast(leave(page)),
    delete: () => orToast(deleteSet(page)),
  });
  byId("remove").onclick = () => orToast(removeMember(page));
}

/** @param {SetPage} page */
const saveResults = async ({ set }) =>
  save(await download(`/api/sets/${set.id}/export.csv`), `${set.title}.csv`);

/** @param {SetPage} page */
async function leave(page) {
  if (await confirmLoss(t("set-leave-ask"), t("set-leave-about"), t("set-page-leave")))
    page.takeReply(await page.ask("leave", {}));
}

/** @param {SetPage} page */
async function deleteSet({ ask, following }) {
  if (!(await confirmLoss(t("set-delete-ask"), t("set-delete-about"), t("set-page-delete"))))
    return;
  await ask("delete", {});
  following.stop();
  location.replace(`${ROOT}/sets`);
}

/** @param {SetPage} page */
async function removeMember(page) {
  const name = String(page.shown);
  const values = { name: isolated(name) };
  const title = t("set-remove-ask", values);
  if (!(await confirmLoss(title, t("set-remove-about"), t("set-page-remove")))) return;
  page.takeReply(await page.ask("remove", { name }));
  toast(t("race-was-removed", values));
}

/** @param {SetPage} page */
export function drawMenu({ set, shown }) {
  byId("leave").hidden = !set.joined;
  byId("join-too").hidden = set.joined || !set.is_maker;
  if (!dialog.open) return;
  const member = set.standings.find(({ name }) => name === shown);
  if (shown && !member) return dialog.close();
  setText(byId("puzzles-title"), member ? isolated(member.name) : t("set-page-puzzles"));
  const total = member?.total_ms && t("set-page-total", { time: exactTime(member.total_ms) });
  setText(byId("member-total"), total || "");
  byId("remove").hidden = !member || !set.is_maker;
  drawPuzzles(byId("their-puzzles"), set, member);
}
