// The server's health and its last backup: one line, with the details behind it.

import { language, t } from "../core/messages.js";
import { call } from "../net/api.js";
import { byId, setTexts } from "../ui/dom.js";
import { asHost } from "./session.js";
import { momentText } from "./text.js";

const DAY_MS = 86_400_000;

/** @param {number} bytes */
function bytesText(bytes) {
  const [unit, size] = bytes < 1e9 ? ["megabyte", bytes / 1e6] : ["gigabyte", bytes / 1e9];
  return size.toLocaleString(language, { style: "unit", unit, maximumFractionDigits: 1 });
}

/** "today", "yesterday" or "9 days ago", by the reader's calendar. @type {(at: number, now: number) => string} */
function daysAgo(at, now) {
  const midnight = (/** @type {number} */ ms) => new Date(ms).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(at) - midnight(now)) / DAY_MS);
  return new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(days, "day");
}

export async function showServer() {
  const server = await asHost(call("/api/host/server")).catch((error) => {
    setTexts({ "server-status": t("hosting-status", { status: "away" }) });
    byId("server-status").dataset.tone = "bad";
    throw error;
  });
  const { status, backup, backup_fault: fault, free_bytes: free } = server;
  const lastBackup = backup
    ? t("hosting-backup-last", { when: daysAgo(backup.at, server.now) })
    : t("hosting-backup-none");
  const space = free === null ? [] : [t("hosting-free", { size: bytesText(free) })];
  setTexts({
    "server-status": t("hosting-status", { status }),
    "backup-status": fault ? t("hosting-backup-failed") : lastBackup,
    "backup-fault": fault ?? "",
    "backup-file": backup
      ? [backup.file, bytesText(backup.bytes), momentText(backup.at)].join(" · ")
      : "",
    database: [server.database, bytesText(server.bytes), ...space].join(" · "),
    version: server.version,
  });
  byId("server-status").dataset.tone = status === "ok" ? "good" : "bad";
  byId("backup-status").dataset.tone = fault ? "bad" : server.backup_due ? "due" : "good";
}
