// What can be done with a set besides playing it.

import { command } from "../core/actions.js";
import { timeText } from "../core/time.js";
import { t } from "../core/messages.js";
import { ROOT, download, messageOf } from "../net/api.js";
import { save } from "../ui/download.js";
import { isolated } from "../room/text.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { drawPuzzles, showPuzzlesOf } from "./progress.js";

/** @import {SetPage} from "./page.js" */

const dialog = byId("puzzles-dialog", HTMLDialogElement);

/** @param {() => Promise<unknown>} work */
const orComplain = (work) => () => work().catch((error) => toast(messageOf(error)));

/** @param {SetPage} page */
export function attachMenu(page) {
  command({
    tools: () => showDialog("tools"),
    invite: () => showDialog("invite"),
    puzzles: () => showPuzzlesOf(page, null),
    projector() {
      page.isProjector = !page.isProjector;
      history.replaceState(null, "", location.pathname + (page.isProjector ? "?projector" : ""));
      page.draw();
    },
    join() {
      page.wantsName = true;
      page.draw();
      byId("join-name").focus();
    },
    print() {
      const labels = page.set.puzzles.map(({ puzzle }) => puzzle);
      const lines = encodeURIComponent(labels.map(({ reference }) => reference).join("\n"));
      location.assign(`${ROOT}/${labels[0].game}/print#puzzles=${lines}`);
    },
    export: orComplain(async () =>
      save(await download(`/api/sets/${page.set.id}/export.csv`), `${page.set.title}.csv`),
    ),
    leave: orComplain(async () => {
      if (await confirmLoss(t("set-leave-ask"), t("set-leave-about"), t("set-page-leave")))
        page.takeReply(await page.ask("leave", {}));
    }),
    delete: orComplain(async () => {
      if (!(await confirmLoss(t("set-delete-ask"), t("set-delete-about"), t("set-page-delete"))))
        return;
      await page.ask("delete", {});
      page.following.stop();
      location.replace(`${ROOT}/sets`);
    }),
  });
  byId("remove").onclick = orComplain(async () => {
    const name = String(page.shown);
    const values = { name: isolated(name) };
    if (
      await confirmLoss(t("set-remove-ask", values), t("set-remove-about"), t("set-page-remove"))
    ) {
      page.takeReply(await page.ask("remove", { name }));
      toast(t("race-was-removed", values));
    }
  });
}

/** @param {SetPage} page */
export function drawMenu({ set, shown }) {
  byId("leave").hidden = !set.joined;
  byId("join-too").hidden = set.joined || !set.is_maker;
  if (!dialog.open) return;
  const member = set.standings.find(({ name }) => name === shown);
  if (shown && !member) return dialog.close();
  setText(byId("puzzles-title"), member ? isolated(member.name) : t("set-page-puzzles"));
  const total = member?.total_ms && t("set-page-total", { time: timeText(member.total_ms, true) });
  setText(byId("member-total"), total || "");
  byId("remove").hidden = !member || !set.is_maker;
  drawPuzzles(byId("their-puzzles"), set, member);
}
