// Which player this browser is: making a recovery code, using one, and parting from a player.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { ROOT, call } from "../net/api.js";
import { sendLeftovers } from "../play/outbox.js";
import { isHeld } from "../play/tabs.js";
import { startUnranked } from "../solve/start.js";
import { allAttempts, record } from "../solve/store.js";
import { copy } from "../ui/clipboard.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId, make } from "../ui/dom.js";
import { mergeAttempts } from "./profile.js";
import { bringBack, putAside } from "./stashed-player.js";
import { askWhoIAm, withStatus } from "./status.js";

/** @import {Me} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */

/** @typedef {Reply<"/api/me/recover/preview", "post">} Preview */

export function attachRecovery() {
  byId("make-code").onclick = withStatus("code", makeCode);
  byId("copy-code").onclick = withStatus("code", async () =>
    (await copy(byId("code").innerText)) ? t("share-copied") : t("code-write-down"),
  );
  byId("recover").onsubmit = withStatus("recover", useCode);
  byId("part").onclick = withStatus("part", part);
  if (location.hash !== "#part") return;
  byId("part-fold", HTMLDetailsElement).open = true;
  byId("part").focus();
}

/** @param {Me} me */
export function drawRecovery({ has_code }) {
  byId("make-code").textContent = has_code ? t("code-replace") : t("code-make");
  if (!has_code) showCode("");
}

/** @param {string} code */
export function showCode(code) {
  byId("code").textContent = code;
  byId("copy-code").hidden = !code;
}

const askToKeepStorage = () => void navigator.storage?.persist?.().catch(() => {});

async function makeCode() {
  const ask = () =>
    confirmLoss(t("code-replace-ask"), t("code-replace-text"), t("code-replace-yes"));
  if ((await askWhoIAm()).has_code && !(await ask())) return "";
  showCode((await call("/api/me/code", {})).code);
  askToKeepStorage();
  return t("code-write-down");
}

/**
 * Asks a question whose text has several parts.
 * @type {(title: string, parts: (string | Node)[], yes: string) => Promise<boolean>}
 */
function confirmParts(title, parts, yes) {
  const answer = confirmLoss(title, "", yes);
  byId("confirm-text").append(...parts.filter(Boolean).map((part) => make("span", {}, part)));
  return answer;
}

/** What the server has not heard of would be missing from a preview, or go to the wrong player. */
async function tellServerAll() {
  await sendLeftovers();
  for (const { id, result, puzzle } of allAttempts())
    if (!id && !result) await startUnranked(puzzle);
}

async function useCode() {
  const field = byId("recover-code", HTMLInputElement);
  const code = field.value;
  await tellServerAll();
  const [preview, me] = await Promise.all([call("/api/me/recover/preview", { code }), askWhoIAm()]);
  if (!preview.same_player) {
    const { name } = preview;
    const title = name ? t("join-ask-named", { name }) : t("join-ask");
    if (!(await confirmParts(title, partsOfPreview(preview, me), t("join-yes")))) return "";
    showCode("");
  }
  const { cards } = await call("/api/me/recover", { code });
  field.value = "";
  bringBack(cards.map((each) => each.attempt));
  mergeAttempts(cards);
  await sendLeftovers();
  askToKeepStorage();
  return preview.same_player ? t("code-already-yours") : t("code-used", { count: cards.length });
}

/** @type {(preview: Preview, me: Me) => (string | Node)[]} */
function partsOfPreview({ solves, name_lost, banned, changes }, me) {
  const losses = [
    name_lost ? t("join-name-lost", { name: name_lost }) : "",
    banned ? t("join-banned") : "",
    ...changes.map(changeText),
  ].filter(Boolean);
  const items = losses.map((loss) => make("span", { role: "listitem" }, loss));
  return [
    t("join-their-solves", { count: solves }),
    me.solves.length ? t("join-your-solves", { count: me.solves.length }) : "",
    me.has_code ? t("join-your-code") : "",
    changes.length ? t("join-first-start") : "",
    losses.length ? make("span", { role: "list" }, ...items) : t("join-no-loss"),
  ];
}

/** @param {Preview["changes"][number]} change */
function changeText({ puzzle, kind, time_ms, was_ranked, was_best }) {
  const was = was_best ? "best" : was_ranked ? "ranked" : time_ms === null ? "helped" : "personal";
  return t("join-change", { puzzle: puzzle.caption, kind, was, time: exactTime(time_ms ?? 0) });
}

async function part() {
  await tellServerAll();
  const me = await askWhoIAm();
  if (!me.name && !me.solves.length && !me.sets.length && !me.has_code && !allAttempts().length)
    return t("part-nothing");
  const code = me.has_code ? byId("code").textContent : (await call("/api/me/code", {})).code;
  // If the player backs out now, the new code is still theirs to copy.
  showCode(code);
  drawRecovery({ ...me, has_code: true });
  const held = await Promise.all(allAttempts().map(({ puzzle }) => isHeld(puzzle)));
  const parts = [
    code ? t("part-write-code") : t("part-have-code"),
    code && make("span", { className: "code", translate: false }, code),
    held.includes(true) ? t("part-other-tab") : "",
  ];
  if (!(await confirmParts(t("part-ask"), parts, t("part-yes")))) return "";
  await call("/api/me/part", {});
  const attempts = allAttempts();
  putAside([...attempts.flatMap(({ id }) => id ?? []), ...me.solves.map((each) => each.attempt)]);
  for (const { puzzle } of attempts) record(puzzle, { type: "removed" });
  showCode("");
  byId("confirm-text").replaceChildren();
  for (const form of document.querySelectorAll("main form"))
    if (form instanceof HTMLFormElement) form.reset();
  // The set's page sent the last player here, and the next one wants to join it.
  const set = new URLSearchParams(location.search).get("set");
  if (set) location.replace(`${ROOT}/sets/${encodeURIComponent(set)}`);
  return t("part-done");
}
