// Going to another puzzle: a fresh deal, a game ID or a seed. The game left behind stays saved.

import { t } from "../core/messages.js";
import { parseReference } from "../core/reference.js";
import { loadGame } from "../games/game.js";
import { ROOT, call, messageOf, pathOf } from "../net/api.js";
import { isRetryable } from "../net/errors.js";
import { keepInTab } from "../storage/tab.js";
import { chosenDeal, offerDeals } from "../ui/deal-choice.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";
import { leaveFor } from "../ui/leaving.js";
import { GAME_NAME } from "../ui/site.js";
import { freshReference } from "./pack.js";
import { lookUp } from "./start.js";

/** @typedef {(reference: string) => unknown} Go how to get to a fresh deal and start it */

/** The wish to start is not in the address, since a copied link must never start a clock. @type {Go} */
const byNewPage = (reference) => leaveFor(pathOf(reference), () => keepInTab("start", reference));

/** @type {(deal: string, go: Go) => Promise<void>} */
async function openFresh(deal, go) {
  // The puzzle is found first, so that a refusal appears here and not on a page of its own.
  const reference = await freshReference(deal);
  byId("deal-dialog", HTMLDialogElement).close();
  go(reference);
}

/** @type {(kind: string, go: Go) => Promise<void>} */
export const deal = (kind, go) =>
  openFresh(`${GAME_NAME}/${kind}`, go).catch((error) => {
    chooseSize(kind, go);
    setText(byId("deal-error"), messageOf(error));
  });

/**
 * @param {string} [kind] what to offer first, such as 9x6 or 9x6-hard
 * @param {Go} [go]
 */
export function chooseSize(kind, go = byNewPage) {
  const form = byId("deal", HTMLFormElement);
  offerDeals(form, kind && `${GAME_NAME}/${kind}`);
  onSubmit(form, () => openFresh(chosenDeal(form), go));
  showDialog("deal");
}

/** @param {string} text */
const readByServer = async (text) =>
  ROOT + (await call("/api/open", { text, game: GAME_NAME })).path;

/** @param {string} text with or without the game's name */
const asReference = (text) => parseReference(text) ?? parseReference(`${GAME_NAME}/${text}`);

/** Without the server, only an ID as the site writes it can be read. @param {string} text */
const findById = (text) =>
  readByServer(text).catch(async (error) => {
    const { game: name = "", id } = asReference(text) ?? {};
    if (!isRetryable(error) || !id) throw error;
    const game = await loadGame(name);
    return pathOf(`${name}/${game.boardId(game.readBoard(id))}`);
  });

/** @param {string} current the ID of the board in play */
export const enterId = (current) => ask(t("enter-id-label"), current, findById);

/**
 * @param {string} kind what a seed without a size is dealt at
 * @param {string} [current] the seed of the board in play, if it has one
 */
export const enterSeed = (kind, current) =>
  ask(t("enter-seed-label", { kind }), current ? `${kind}#${current}` : "", async (text) => {
    if (text.includes("://") || asReference(text)?.id) return findById(text);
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
  const dialog = showDialog("enter");
  onSubmit(byId("enter"), async () => {
    const text = field.value.trim();
    if (text === current) return dialog.close();
    const target = new URL(await findPath(text), location.href);
    dialog.close();
    if (target.pathname + target.search !== location.pathname + location.search) leaveFor(target);
    else if (target.hash) location.assign(target);
  });
  field.select();
}
