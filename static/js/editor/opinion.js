// What the editor's message bar says of a draft.

import { t } from "../core/messages.js";
import { hardStepText } from "./outline.js";

/** @import {Message} from "../board/message-bar.js" */
/** @import {DraftChecker} from "./checker.js" */

export const HELP_WARNING = t("editor-help-warning");

/** @type {(checker: DraftChecker, checking: boolean, refusal?: {text: string}) => Message} */
export function opinionOf(checker, checking, refusal) {
  const { appraisal } = checker;
  if (refusal) return { text: refusal.text, tone: "fault" };
  if (!checking) return { text: HELP_WARNING, buttons: [[t("editor-check"), "startChecking"]] };
  if (!appraisal) return { text: t("editor-checking") };
  const { kind, message, outline, spare, spare_complete } = appraisal;
  if (kind === "failed")
    return { text: message, tone: "fault", buttons: [[t("list-retry"), "startChecking"]] };
  if (kind === "several") {
    const open = t("editor-open", { count: outline?.open.length ?? 0 });
    const text = checker.wantsSpare ? t("editor-spare-needs-one", { kind }) : open;
    return { text, buttons: [[t("editor-add-clue"), "settle", { className: "" }]] };
  }
  if (checker.wantsSpare && kind !== "one") return { text: t("editor-spare-needs-one", { kind }) };
  if (kind === "none") {
    const advice = appraisal.suspects.length ? [t("editor-suspects")] : [];
    return { text: [message, ...advice].join(" "), tone: "fault" };
  }
  if (!spare) {
    const hard = outline && !outline.open.length && hardStepText(outline);
    return { text: hard ? [message, hard, t("editor-ringed")].join(" ") : message };
  }
  const found = spare.length ? t("editor-spare-found") : t("editor-spare-none");
  return {
    text: [message, found, spare_complete ? [] : t("editor-spare-partial")].flat().join(" "),
  };
}
