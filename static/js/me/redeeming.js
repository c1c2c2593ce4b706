// Using a recovery code. It switches players, and joins two only if that is asked for.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call } from "../net/api.js";
import { make } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { asOwner, askForCode, askToKeepStorage } from "./code-steps.js";
import { mergeAttempts } from "./profile.js";
import { holdsAnything } from "./stashed-player.js";
import {
  actions,
  cancelButton,
  closeSteps,
  paragraph,
  prepareSteps,
  showStep,
  stepButton,
} from "./steps.js";
import { giveWay, hasPlayed, tellServerAll } from "./switching.js";
import { catchUp, changeTurn } from "./turns.js";

/** @typedef {import("../net/routes.js").Reply<"/api/me/recover/preview", "post">} Preview */

export async function showRecovery() {
  await prepareSteps();
  askForCode(t("recover-title"), t("recover-label"), useCode);
}

/** @param {string} code */
async function useCode(code) {
  await tellServerAll();
  const players = await catchUp();
  const preview = await call("/api/me/recover/preview", { code });
  /** @param {boolean} merge */
  const redeem = (merge, is_absent = false) =>
    call("/api/me/recover", { code, merge, has_played: holdsAnything(), is_absent });
  askToKeepStorage();
  if (preview.same_player) {
    mergeAttempts((await redeem(false)).cards);
    closeSteps();
    return toast(t("code-already-yours"));
  }
  const switchPlayers = () => giveWay((isAbsent) => redeem(false, isAbsent));
  if (!hasPlayed(players) || !preview.can_merge) return switchPlayers();

  const [here, there] = [players.playing.name, preview.goes_by ?? t("recover-nameless")];
  /** @returns {Promise<unknown>} */
  const merge = async () => {
    const before = await catchUp();
    return asOwner(() => changeTurn(before, () => redeem(true), true), askToMerge);
  };
  const askToMerge = async () =>
    showStep(
      t("join-ask", { here, there }),
      ...costsOfMerging(preview, here, there, players.playing.has_code),
      actions(cancelButton(), stepButton(t("join-yes"), merge)),
    );
  showStep(
    t("recover-whose", { there }),
    paragraph(t("join-their-solves", { count: preview.solves })),
    paragraph(t("recover-switch-text", { here })),
    make(
      "div",
      { className: "stacked" },
      stepButton(t("recover-switch", { there }), switchPlayers, "primary"),
      stepButton(t("recover-merge", { here }), askToMerge),
    ),
  );
}

/** @type {(preview: Preview, here: string, there: string, hasCode: boolean) => Node[]} */
function costsOfMerging({ name_lost, banned, changes, groups }, here, there, hasCode) {
  const losses = [
    name_lost ? t("join-name-lost", { name: name_lost }) : "",
    hasCode ? t("join-your-code", { here }) : "",
    banned ? t("join-banned") : "",
    ...groups.map(({ kind, title }) => t("join-group", { kind, title })),
    ...changes.map(changeText),
  ].filter(Boolean);
  const items = losses.map((loss) => make("li", {}, loss));
  return [
    paragraph(t("join-text", { here, there }), " ", changes.length ? t("join-first-start") : ""),
    items.length ? make("ul", { className: "losses" }, ...items) : paragraph(t("join-no-loss")),
  ];
}

/** @param {Preview["changes"][number]} change */
function changeText({ puzzle, kind, time_ms, was_ranked, was_best }) {
  const was = was_best ? "best" : was_ranked ? "ranked" : time_ms === null ? "helped" : "personal";
  return t("join-change", { puzzle: puzzle.caption, kind, was, time: exactTime(time_ms ?? 0) });
}
