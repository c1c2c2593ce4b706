// Runs parts/way-back.html, which offers a recovery code before it is needed.

import { t } from "../core/messages.js";
import { byId, make } from "../ui/dom.js";
import { orToast } from "../ui/forms.js";
import { loadStyles } from "../ui/styles.js";
import { showNewCode } from "./code-steps.js";
import {
  actions,
  closeSteps,
  paragraph,
  prepareSteps,
  showStep,
  stepButton,
  stepsClosed,
} from "./steps.js";
import { catchUp } from "./turns.js";

/** @typedef {"maker" | "member" | "host" | null} Role */

const OFFERS = {
  maker: t("way-back-maker"),
  member: t("way-back-member"),
  host: t("way-back-host"),
};

/** @type {Role} */
let offeredTo = null;

addEventListener("newcode", () => document.getElementById("way-back")?.replaceChildren());

/** A step for someone who has just taken charge of a club. It resolves when they have answered. */
export async function urgeWayBack() {
  const [players] = await Promise.all([catchUp().catch(() => null), prepareSteps()]);
  if (!players || players.playing.has_code) return;
  showStep(
    t("way-back-step"),
    paragraph(t("way-back-teacher")),
    actions(
      make("button", { onclick: closeSteps }, t("way-back-later")),
      stepButton(t("code-make"), showNewCode, "primary"),
    ),
  );
  await stepsClosed();
}

/** It may be called at each draw. @param {Role} role null for anyone else */
export async function offerWayBack(role) {
  if (role === offeredTo) return;
  offeredTo = role;
  const line = byId("way-back");
  line.replaceChildren();
  if (!role) return;
  const [players] = await Promise.all([catchUp().catch(() => null), loadStyles("player")]);
  if (role !== offeredTo || !players || players.playing.has_code || players.playing.is_seat) return;
  const isMaker = role === "maker";
  // Another tab may have made one meanwhile, which must not be replaced unasked.
  const makeCode = async () =>
    (await catchUp()).playing.has_code ? line.replaceChildren() : showNewCode();
  const button = make(
    "button",
    { type: "button", className: isMaker ? "" : "link" },
    t("code-make"),
  );
  button.onclick = () => orToast(makeCode());
  line.className = `way-back ${isMaker ? "for-maker" : "fine"}`;
  line.replaceChildren(make("span", {}, OFFERS[role]), " ", button);
  line.hidden = false;
}
