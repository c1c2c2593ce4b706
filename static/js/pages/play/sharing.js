// Links going out, and a friend's position coming in.

import { timeText } from "../../core/clock.js";
import { difference } from "../../core/position.js";
import { readPosition, writePosition } from "../../core/position-link.js";
import { ROOT, pathOf } from "../../io/api.js";
import { copy } from "../../io/clipboard.js";
import { confirm, showDialog } from "../../view/dialogs.js";
import { byId } from "../../view/dom.js";
import { toast } from "../../view/notices.js";

/** @import {Desk} from "./desk.js" */

/** Past this a QR code is too fine to scan from a screen. */
const LONGEST_IN_QR = 900;

/**
 * Each link that this puzzle has, the best for sharing first.
 * @param {Desk} desk
 * @returns {Map<string, {url: string, about: string}>}
 */
function linksOf({ attempt: { card }, reference, position, table }) {
  const links = new Map();
  /** @type {(kind: string, named: string | false | undefined, about: string, fragment?: string) => unknown} */
  const add = (kind, named, about, fragment = "") =>
    named && links.set(kind, { url: location.origin + pathOf(named) + fragment, about });
  const seed = [reference, ...card.names].find((name) => name.includes("#"));
  const otherName = !/\/\d+$|[:#]/.test(reference) && reference;
  add("name", otherName, "Opens this puzzle, with its time to beat.");
  add("number", card.chart?.reference, "Opens this chart, with its time to beat.");
  add("seed", seed, "Deals this same puzzle, with its time to beat.");
  add("id", card.puzzle, "Holds the whole board, so it works on any copy of the library.");
  const begun = [...position.entries, ...position.notes].some(Boolean) && !table.verdict().solved;
  const about = "Shows a friend your entries and notes so far. They cannot rank with them.";
  add(
    "position",
    begun && (card.chart?.reference ?? card.puzzle),
    about,
    `#${writePosition(position)}`,
  );
  return links;
}

/** @param {Desk} desk */
export async function copyLink(desk) {
  const [{ url }] = linksOf(desk).values();
  if (await copy(url)) toast("Link copied.");
  else share(desk);
}

/** @param {Desk} desk */
export function share(desk) {
  const links = linksOf(desk);
  const form = byId("share-kinds", HTMLFormElement);
  const field = byId("share-link", HTMLInputElement);
  const qr = byId("share-qr", HTMLImageElement);
  const line = resultLine(desk);

  function draw() {
    const { url = "", about = "" } = links.get(form.kind.value) ?? {};
    field.value = url;
    byId("share-about").textContent = about;
    byId("share-status").textContent = "";
    qr.hidden = url.length > LONGEST_IN_QR || !navigator.onLine;
    if (!qr.hidden) qr.src = `${ROOT}/qr.svg?text=${encodeURIComponent(url)}`;
  }

  /** @param {string} text */
  async function copyOut(text) {
    const copied = await copy(text);
    if (!copied) field.select();
    byId("share-status").textContent = copied
      ? "Copied."
      : "Please copy the selected link by hand.";
  }

  for (const input of form.querySelectorAll("input")) {
    /** @type {HTMLElement} */ (input.parentElement).hidden = !links.has(input.value);
  }
  [form.kind.value] = links.keys();
  form.onchange = draw;
  qr.onerror = () => (qr.hidden = true);
  byId("share-line").textContent = line;
  byId("share-result").hidden = byId("share-copy-result").hidden = !line;
  byId("share-sheet").hidden = !("share" in navigator);
  byId("share-copy").onclick = () => copyOut(field.value);
  byId("share-copy-result").onclick = () => copyOut(`${line} ${field.value}`);
  byId("share-sheet").onclick = () =>
    navigator.share({ title: document.title, text: line, url: field.value }).catch(() => {});
  draw();
  showDialog("share");
}

/** @param {Desk} desk */
function resultLine({ attempt: { card }, game, board }) {
  if (!card.result) return "";
  const puzzle = card.chart
    ? `${game.title} ${card.chart.number}`
    : `this ${board.width}×${board.height} ${game.title}`;
  const { time_ms } = card.result;
  return time_ms === null
    ? `I solved ${puzzle}, with help.`
    : `I solved ${puzzle} in ${timeText(time_ms, true)}. Can you beat that?`;
}

/**
 * The position in the page's address. It never replaces the player's own game unasked.
 * @param {Desk} desk
 */
export async function takePosition(desk) {
  const { attempt, table } = desk;
  const position = readPosition(location.hash.slice(1), desk.board, desk.game);
  history.replaceState(null, "", location.pathname + location.search);
  if (!position)
    return toast("The position in this link is damaged, so only the puzzle was opened.");
  if (!difference(desk.position, position).length) return;
  const text =
    "You have your own game of this puzzle. The link’s position would replace it until you undo, and it could no longer rank.";
  const own = table.history.moves.length > 0 || (!attempt.reason && !attempt.card.result);
  if (own && !(await confirm("Open the shared position?", text, "Open it", "Keep mine"))) return;
  if (!attempt.card.result) attempt.amend({ imported: true });
  desk.change(() => table.goTo(position));
}
