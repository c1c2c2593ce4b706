// Going to another puzzle: a fresh deal, a game ID or a seed. The game left behind stays saved.

import { lookUp } from "./start.js";
import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { loadGame } from "../games/game.js";
import { ROOT, call, messageOf, pathOf } from "../net/api.js";
import { isRetryable } from "../net/errors.js";
import { askToStartAtOnce } from "../storage/start-at-once.js";
import { showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { leaveFor } from "../ui/leaving.js";
import { GAME_NAME } from "../ui/site.js";

/** @typedef {(reference: string) => unknown} Go how to get to a fresh deal and start it */

/** @type {Go} */
const byNewPage = (reference) => leaveFor(pathOf(reference), () => askToStartAtOnce(reference));

/**
 * The puzzle is found first, so that a refusal appears here and not on a page of its own.
 * @template T
 * @param {HTMLElement} complaint
 * @param {Promise<T>} finding
 * @param {(found: T) => unknown} go
 */
async function tryTo(complaint, finding, go) {
  complaint.textContent = "";
  try {
    const found = await finding;
    complaint.closest("dialog")?.close();
    go(found);
    return true;
  } catch (error) {
    complaint.textContent = messageOf(error);
    return false;
  }
}

/** @type {(kind: string, go: Go) => Promise<boolean>} */
const openFresh = (kind, go) =>
  tryTo(byId("deal-error"), call("/api/deals", { deal: `${GAME_NAME}/${kind}` }), (dealt) =>
    go(dealt.reference),
  );

/** @type {(kind: string, go: Go) => Promise<void>} */
export async function deal(kind, go) {
  if (!(await openFresh(kind, go))) chooseSize(kind, go);
}

/**
 * @param {string} [kind] what to offer first, such as 9x6 or 9x6-hard
 * @param {Go} [go]
 */
export function chooseSize(kind, go = byNewPage) {
  const form = byId("deal", HTMLFormElement);
  const { size, level, width, height } = form;
  if (kind) {
    const [sides, grade = ""] = kind.split("-");
    [width.value, height.value] = sides.split("x");
    size.value = "custom";
    size.value = sides;
    level.value = grade;
  }
  // A disabled field is not validated, so a slip in a hidden one cannot block a preset.
  form.onchange = () =>
    (byId("deal-custom").hidden = width.disabled = height.disabled = size.value !== "custom");
  form.onsubmit = (event) => {
    event.preventDefault();
    const isCustom = size.value === "custom";
    const sides = isCustom ? `${width.valueAsNumber}x${height.valueAsNumber}` : size.value;
    openFresh(level.value ? `${sides}-${level.value}` : sides, go);
  };
  form.dispatchEvent(new Event("change"));
  showDialog("deal");
}

/** @param {string} text */
const readByServer = async (text) =>
  ROOT + (await call("/api/open", { text, game: GAME_NAME })).path;

/** @param {string} text with or without the game's name */
const asReference = (text) => parseReference(text) ?? parseReference(`${GAME_NAME}/${text}`);

/** @param {string} current the ID of the board in play */
export const enterId = (current) =>
  ask(t("enter-id-label"), current, (text) =>
    readByServer(text).catch(async (error) => {
      const { game: name = "", id } = asReference(text) ?? {};
      if (!isRetryable(error) || !id) throw error;
      const game = await loadGame(name);
      return pathOf(`${name}/${game.boardId(game.readBoard(id))}`);
    }),
  );

/**
 * @param {string} kind what a seed without a size is dealt at
 * @param {string} [current] the seed of the board in play, if it has one
 */
export const enterSeed = (kind, current) =>
  ask(t("enter-seed-label", { kind }), current ? `${kind}#${current}` : "", async (text) => {
    if (text.includes("://")) return readByServer(text);
    // The seed is taken as typed, since the readers of pasted text drop a final full stop.
    const [head, ...rest] = text.split("#");
    const whole = asReference([head.toLowerCase().replace("×", "x"), ...rest].join("#"));
    const reference = whole?.seed ? whole.text : `${GAME_NAME}/${kind}#${text.replace(/^#/, "")}`;
    await lookUp(reference);
    return pathOf(reference);
  });

/** @type {(label: string, current: string, findPath: (text: string) => Promise<string>) => void} */
function ask(label, current, findPath) {
  const field = byId("enter-text", HTMLInputElement);
  field.value = current;
  byId("enter-label").textContent = label;
  byId("enter-error").textContent = "";
  byId("enter").onsubmit = (event) => {
    event.preventDefault();
    const text = field.value.trim();
    if (text === current) return byId("enter-dialog", HTMLDialogElement).close();
    tryTo(byId("enter-error"), findPath(text), (path) => {
      const target = new URL(path, location.href);
      if (target.pathname + target.search !== location.pathname + location.search) leaveFor(target);
      else if (target.hash) location.assign(target);
    });
  };
  showDialog("enter");
  field.select();
}
