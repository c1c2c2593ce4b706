// What can be done with a set besides playing it.

import { command } from "../core/actions.js";
import { t } from "../core/messages.js";
import { ROOT, download } from "../net/api.js";
import { fragmentListing } from "../print/link.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { setProjector } from "../ui/projector.js";
import { showPuzzlesOf } from "./progress.js";
import { headedIn } from "./state.js";

/** @import {SetPage} from "./page.js" */

/** @param {SetPage} page */
export function attachMenu(page) {
  /** @type {(change: Promise<unknown>, said: string) => unknown} */
  const say = (change, said) => orToast(page.after(change).then(() => toast(said)));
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
      const labels = headedIn(page.set);
      // After a new code, the id leads no newcomer to the set.
      const listing = fragmentListing(labels, { set: page.set.path?.split("/").at(-1) });
      location.assign(`${ROOT}/${labels[0].game}/print${listing}`);
    },
    lock: () => say(page.ask("lock", { locked: true }), t("set-now-locked")),
    unlock: () => say(page.ask("lock", { locked: false }), t("set-now-unlocked")),
    table: () => orToast(page.after(page.ask("table", { shown: !page.set.shows_table }))),
    async "new-code"() {
      if (await confirmLoss(t("set-code-ask"), t("set-code-about"), t("set-page-new-code")))
        say(page.ask("code", {}), t("set-code-done"));
    },
    export: () => orToast(saveResults(page)),
    leave: () => orToast(leave(page)),
    delete: () => orToast(deleteSet(page)),
  });
}

/** @param {SetPage} page */
const saveResults = async ({ set }) =>
  save(await download(`/api/sets/${set.id}/export.csv`), `${set.title}.csv`);

/** @param {SetPage} page */
async function leave(page) {
  if (!(await confirmLoss(t("set-leave-ask"), t("set-leave-about"), t("set-page-leave")))) return;
  const { code } = await page.ask("leave", {});
  if (code) await page.following.refresh();
  else location.replace(`${ROOT}/`);
}

/** @param {SetPage} page */
async function deleteSet({ set, ask, following }) {
  const about = set.club ? t("club-take-back-about", { kind: "set" }) : t("set-delete-about");
  if (!(await confirmLoss(t("set-delete-ask"), about, t("set-page-delete")))) return;
  await ask("delete", {});
  following.stop();
  location.replace(ROOT + (set.club ? `/c/${set.club}` : "/sets"));
}

/** @param {SetPage} page */
export function drawMenu({ set }) {
  setText(byId("table"), set.shows_table ? t("set-page-hide-table") : t("set-page-show-table"));
  const keepsRoster = set.is_maker && !set.club;
  setShown({
    "show-invite": !set.club,
    leave: set.joined && !set.club,
    "join-too": keepsRoster && !set.joined,
    table: set.is_maker,
    lock: keepsRoster && !set.locked,
    unlock: keepsRoster && set.locked,
    "new-code": keepsRoster,
  });
}
