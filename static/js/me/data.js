// The player's data: exporting it, importing it, and being forgotten.

import { t } from "../core/messages.js";
import { call, download, messageOf } from "../net/api.js";
import { keepInTab, takeFromTab } from "../storage/tab.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { toast } from "../ui/notices.js";
import { reloadAsNewPlayer } from "../ui/turn.js";
import { asOwner } from "./code-steps.js";
import { attachLost } from "./lost.js";
import { readProfile } from "./profile-file.js";
import { exportProfile, forgetAll, importProfile, lackingIn } from "./profile.js";
import { askWhoIAm, withStatus } from "./status.js";
import { closeSteps } from "./steps.js";
import { catchUp } from "./turns.js";

export function attachData() {
  attachLost();
  if (takeFromTab("forgotten")) toast(t("forget-done"));

  byId("export-json").onclick = withStatus("data", async () => {
    save(exportProfile(await call("/api/me/export.json")), "yakazu-web.json");
    return t("export-done");
  });

  byId("export-csv").onclick = withStatus("data", async () => {
    save(await download("/api/me/export.csv"), "yakazu-web-times.csv");
    return t("export-done");
  });

  const picker = byId("import", HTMLInputElement);
  byId("import-pick").onclick = () => picker.click();
  picker.onchange = withStatus("data", async () => {
    const file = picker.files?.[0];
    picker.value = "";
    return file ? importFile(file) : "";
  });

  byId("forget").onclick = forget;
}

/** @param {Blob} file */
async function importFile(file) {
  const profile = await readProfile(file);
  const [me, lacking] = await Promise.all([askWhoIAm(), lackingIn(profile)]);
  const isOwn = profile.name && profile.name === me.name;
  if (!isOwn && !(await mayImport(profile, lacking.length))) return "";
  const { puzzles, runs, keptHere } = await importProfile(profile, lacking).catch((error) => {
    throw new Error(t("import-stopped", { why: messageOf(error) }));
  });
  return sentences(
    t("import-done", { count: puzzles }),
    runs && t("import-runs", { count: runs }),
    keptHere && t("import-kept-here", { count: keptHere }),
    profile.name && !me.name && t("import-no-name"),
    profile.hadGroups && !isOwn && t("import-no-groups"),
    profile.hadReports && !isOwn && t("import-no-reports"),
  );
}

/** @param {unknown[]} parts those that are false are left out */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * An imported puzzle can never rank, so only a file in the player's own name goes in unasked.
 * @type {(profile: import("./profile-file.js").Profile, count: number) => Promise<boolean>}
 */
async function mayImport({ name, runs }, count) {
  const text = sentences(
    count && t("import-warning", { count }),
    runs.length && t("import-warning-runs"),
  );
  const title = name ? t("import-ask-named", { name }) : t("import-ask");
  return !text || confirmLoss(title, text, t("import-yes"));
}

const forget = withStatus("data", async () => {
  const { name } = (await catchUp()).playing;
  if (!(await confirmLoss(t("forget-ask", { name }), t("forget-warning"), t("forget-yes"))))
    return "";
  const isForgotten = await asOwner(() => call("/api/me/forget", { confirm: true }), askAgain);
  if (!isForgotten) return "";
  forgetAll();
  keepInTab("forgotten", "yes");
  reloadAsNewPlayer();
  return "";
});

/** @returns {Promise<void>} */
function askAgain() {
  closeSteps();
  return forget();
}
