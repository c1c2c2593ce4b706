// Who is playing: the list of a browser's players, and what is asked before one gives way.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { isLiveAnywhere } from "../play/live.js";
import { sendLeftovers } from "../play/outbox.js";
import { isHeld } from "../play/tabs.js";
import { startUnranked } from "../solve/start.js";
import { allAttempts } from "../solve/store.js";
import { make, playerName } from "../ui/dom.js";
import { showNewCode } from "./code-steps.js";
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
import { catchUp, changeTurn } from "./turns.js";

/** @import {Players} from "./turns.js" */

/** @param {Players} players */
export const hasPlayed = ({ playing }) => playing.has_played || holdsAnything();

/**
 * @param {() => Promise<unknown>} useCode
 * @param {{form?: HTMLElement, link: HTMLElement, onLeft: () => void}} cards the ways in by a club's card
 */
export async function showPlayers(useCode, cards) {
  const [players] = await Promise.all([catchUp(), prepareSteps()]);
  const { name, is_seat } = players.playing;
  /** @param {number | null} player */
  const switchTo = (player) => () =>
    giveWay((is_absent) =>
      call("/api/me/switch", { player, has_played: holdsAnything(), is_absent }),
    );
  const others = players.waiting.map((each) =>
    make("li", {}, stepButton(playerName(each.name), switchTo(each.id))),
  );
  const leave = () =>
    giveWay(() => call("/api/me/part", {}).then(() => is_seat && cards.onLeft()), true);
  const about = cards.form ? "" : make("p", { className: "fine" }, t("player-about"));
  const leaveText = is_seat ? t("player-sign-out", { name }) : t("player-leave", { name });
  showStep(
    t("player-ask"),
    make(
      "button",
      { className: "playing-now", onclick: closeSteps },
      playerName(name),
      " ",
      make("small", {}, t("player-now")),
    ),
    cards.form ?? "",
    others.length ? make("ul", { className: "players" }, ...others) : about,
    make(
      "div",
      { className: "players" },
      stepButton(t("player-new"), switchTo(null), others.length || cards.form ? "" : "primary"),
      stepButton(t("player-have-code"), useCode),
    ),
    cards.link,
    hasPlayed(players) ? stepButton(leaveText, leave, "link fine") : "",
  );
}

/** What the server has not heard of would be missing from a preview, or have to wait. */
export async function tellServerAll() {
  await sendLeftovers();
  for (const { id, result, puzzle } of allAttempts())
    if (!id && !result) await startUnranked(puzzle);
}

/**
 * Ends this player's turn by a request, once they have a way back and have agreed to any loss.
 * @param {(isAbsent: boolean) => Promise<unknown>} request told if someone else is switching
 * @param {boolean} [isLeaving] whether they have chosen not to wait in the list
 */
export async function giveWay(request, isLeaving = false) {
  await tellServerAll();
  const players = await catchUp();
  const { name, can_wait, is_seat } = players.playing;
  const go = async (isAbsent = false) => changeTurn(await catchUp(), () => request(isAbsent));
  const needsCode = !is_seat && hasPlayed(players) && (isLeaving || !can_wait);
  const next = async () => (needsCode ? askAboutCode(players, isLeaving, go) : go());

  const open = allAttempts().filter(({ result, unsent }) => !result || unsent);
  const [isLive, ...held] = await Promise.all([
    isLiveAnywhere(),
    ...open.map(({ puzzle }) => isHeld(puzzle)),
  ]);
  if (!isLive && !held.includes(true)) return next();
  showStep(
    t("player-timed-ask", { name }),
    isLive ? paragraph(t("player-timed-live")) : "",
    held.includes(true) ? paragraph(t("part-other-tab")) : "",
    actions(cancelButton(), stepButton(t("player-timed-yes"), next)),
  );
}

/**
 * Whoever is at the keyboard may be the next pupil, who must not be led to another's code.
 * @type {(players: Players, isLeaving: boolean, go: (isAbsent?: boolean) => Promise<unknown>) => void}
 */
function askAboutCode({ playing: { name, has_code, is_in_charge } }, isLeaving, go) {
  const makeCode = () => showNewCode(go);
  if (is_in_charge && !has_code && !isLeaving) {
    const no = stepButton(t("part-is-other"), () => go(true));
    const yes = stepButton(t("part-is-me"), makeCode);
    return showStep(
      t("part-who", { name }),
      paragraph(t("part-who-about", { name })),
      actions(no, yes),
    );
  }
  const yes = stepButton(isLeaving ? t("part-yes") : t("who-switch-player"), go, "primary");
  showStep(
    t("part-ask", { name }),
    isLeaving ? "" : paragraph(is_in_charge ? t("part-in-charge") : t("part-list-full")),
    paragraph(t("part-needs-code", { name })),
    actions(
      has_code && isLeaving ? stepButton(t("part-new-code"), makeCode) : cancelButton(),
      has_code ? yes : stepButton(t("code-make"), makeCode, "primary"),
    ),
  );
}
