// Asks the site's host to look at a solve, or at a signed puzzle.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setTexts } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { toast } from "../ui/notices.js";

/** @param {number} solve */
export const reportSolve = (solve) =>
  ask(t("report-dialog-title"), t("report-dialog-about"), (note) =>
    call(`/api/solves/${solve}/report`, { note }),
  );

/** @param {string} puzzle */
export const reportPuzzle = (puzzle) =>
  ask(t("signed-report-title"), t("signed-report-about"), (note) =>
    call("/api/puzzles/report", { puzzle, note }),
  );

/** @type {(title: string, about: string, send: (note: string) => Promise<unknown>) => void} */
function ask(title, about, send) {
  const note = byId("report-note", HTMLInputElement);
  setTexts({ "report-title": title, "report-about": about });
  const dialog = showDialog("report");
  note.value = "";
  onSubmit(byId("report"), async () => {
    await send(note.value);
    dialog.close();
    toast(t("leaderboard-reported"));
  });
}
