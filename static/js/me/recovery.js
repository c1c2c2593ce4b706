// The recovery code's part of the player's page.

import { t } from "../core/messages.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { setShown } from "../ui/parts.js";
import { showNewCode } from "./code-steps.js";
import { withStatus } from "./status.js";
import { catchUp } from "./turns.js";

/** @import {Me} from "../net/replies.js" */

export function attachRecovery() {
  byId("make-code").onclick = withStatus("code", makeCode);
  addEventListener("newcode", () => drawRecovery({ has_code: true }));
  // The browser may be shared though its storage has been cleared.
  catchUp().then(drawSeat, () => {});
}

/** A club's seat has a card in place of a code. @param {import("./turns.js").Players} players */
const drawSeat = ({ playing: { is_seat } }) =>
  setShown({ "seat-about": is_seat, "code-about": !is_seat, "make-code": !is_seat });

/** @param {Pick<Me, "has_code">} me */
export function drawRecovery({ has_code }) {
  byId("make-code").textContent = has_code ? t("code-replace") : t("code-make");
}

async function makeCode() {
  const { name, has_code } = (await catchUp()).playing;
  const ask = () =>
    confirmLoss(t("code-replace-ask", { name }), t("code-replace-text"), t("code-replace-yes"));
  if (!has_code || (await ask())) await showNewCode();
  return "";
}
