// What the editor's message bar says of a draft.

import { t } from "../core/messages.js";

/** @import {Message} from "../board/message-bar.js" */
/** @import {DraftChecker} from "./checker.js" */

export const HELP_WARNING = t("editor-help-warning");

/** @type {(checker: DraftChecker, checking: boolean, refusal?: {text: string}) => Message} */
export function opinionOf(checker, checking, refusal) {
  const { appraisal } = checker;
  if (refusal) return { text: refusal.text, tone: "fault" };
  if (!checking) return { text: HELP_WARNING, buttons: [[t("editor-check"), "startChecking"]] };
  if (!appraisal) return { text: t("editor-checking") };
  const { kind, message, clue, spare, spare_complete } = appraisal;
  if (kind === "failed")
    return { text: message, tone: "fault", buttons: [[t("list-retry"), "startChecking"]] };
  /** @type {Message["buttons"]} */
  const buttons = clue ? [[t("editor-add-clue"), "settle"]] : [];
  if (checker.wantsSpare && kind !== "one")
    return { text: t("editor-spare-needs-one", { kind }), buttons };
  if (!spare) return { text: message, buttons, tone: kind === "none" ? "fault" : "" };
  const found = spare.length ? t("editor-spare-found") : t("editor-spare-none");
  return {
    text: [message, found, spare_complete ? [] : t("editor-spare-partial")].flat().join(" "),
  };
}
