// The player's data: exporting it, importing it, and being forgotten.

import { t } from "../core/messages.js";
import { call, download } from "../net/api.js";
import { sendLeftovers } from "../play/outbox.js";
import { allAttempts } from "../solve/store.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { save } from "../ui/download.js";
import { exportProfile, forgetAll, importProfile } from "./profile.js";
import { showCode } from "./recovery.js";
import { askWhoIAm, withStatus } from "./status.js";

export function attachData() {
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
    const text = await picker.files?.[0]?.text();
    picker.value = "";
    const count = await importProfile(text ?? "", mayImport);
    if (count === null) return "";
    // The tallies, the daily page and the tables all come from the server.
    await sendLeftovers();
    const isWaiting = allAttempts().some((each) => each.unsent && each.cause === "restored");
    return isWaiting ? t("import-waiting", { count }) : t("import-done", { count });
  });

  byId("forget").onclick = withStatus("data", async () => {
    if (!(await confirmLoss(t("forget-ask"), t("forget-warning"), t("forget-yes")))) return "";
    await call("/api/me/forget", { confirm: true });
    forgetAll();
    showCode("");
    return t("forget-done");
  });
}

/**
 * An imported puzzle can never rank, so only a file in the player's own name goes in unasked.
 * @type {(owner: string | null, count: number) => Promise<boolean>}
 */
async function mayImport(owner, count) {
  const me = await askWhoIAm().catch(() => null);
  if (owner && owner === me?.name) return true;
  const title = owner ? t("import-ask-named", { name: owner }) : t("import-ask");
  return confirmLoss(title, t("import-warning", { count }), t("import-yes"));
}
