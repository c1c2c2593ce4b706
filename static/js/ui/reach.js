// Where a link for someone else must lead. No other device can open one to localhost.

import { rich, t } from "../core/messages.js";
import { call } from "../net/api.js";
import { make } from "./dom.js";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const PATIENCE_MS = 2000;

/** It has a warning if others cannot open it. @typedef {{origin: string, warning?: (string | Node)[]}} Reach */

/** @returns {Promise<Reach>} */
export async function reach() {
  const { origin, hostname } = location;
  if (!LOOPBACK.test(hostname) || !navigator.onLine) return { origin };
  const reply = await call("/api/address", undefined, PATIENCE_MS).catch(() => null);
  if (reply?.origin) return { origin: reply.origin };
  if (!reply?.is_loopback) return { origin, warning: [t("reach-unknown")] };
  const command = make("code", { translate: false }, "yakazu serve --host 0.0.0.0");
  // A line must not break inside an option.
  command.style.display = "inline-block";
  return { origin, warning: rich("reach-loopback", { command }) };
}
