// A player has one public name, so typing another beside one result changes it everywhere.

import { t } from "../core/messages.js";
import { confirmLoss } from "./dialogs.js";

/**
 * Whether the player still wants the name that they typed, once told what it replaces.
 * @type {(old: string | null, typed: string) => Promise<boolean>}
 */
export async function agreesToName(old, typed) {
  const name = typed.trim();
  if (!old || name === old) return true;
  return confirmLoss(t("rename-ask", { name }), t("rename-warning", { old }), t("rename-yes"));
}
