// My puzzles: the drafts in this browser, and those that are published, with how they are solved.

import { looksOf, newPicture } from "../board/picture.js";
import { isolated } from "../core/isolated.js";
import { language, t } from "../core/messages.js";
import { blank } from "../core/position.js";
import { exactTime } from "../core/time.js";
import { loadPuzzle } from "../games/loading.js";
import { ROOT, call, pathOf } from "../net/api.js";
import { copy } from "../ui/clipboard.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, make } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { emptyNotice, fill } from "../ui/lists.js";
import { toast } from "../ui/notices.js";
import { fromTemplate } from "../ui/parts.js";
import { reach } from "../ui/reach.js";
import { addDraft, allDrafts, editorPath, removeDraft } from "./drafts.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Part} from "../ui/parts.js" */
/** @typedef {Reply<"/api/me/puzzles">["puzzles"][number]} Published */

export async function drawMyPuzzles() {
  /** @type {Published[]} */
  let published = [];
  await fill(byId("published"), async () => {
    published = (await call("/api/me/puzzles")).puzzles;
    const rows = await Promise.all(published.map(publishedRow));
    return [rows.length ? make("ul", {}, ...rows) : emptyNotice(t("my-puzzles-none"))];
  });
  // A draft stays when it is published, and is listed again once it has been changed.
  const boards = new Set(published.map((it) => it.board));
  const drafts = allDrafts().filter((it) => !it.isUnused && !boards.has(`${it.game}/${it.id}`));
  const rows = await Promise.all(drafts.map((draft) => draftRow(draft).catch(() => "")));
  byId("draft-list").replaceChildren(...rows);
  byId("drafts").hidden = !rows.length;
}

/** @type {(reference: string, at: number, slots: Record<string, Part | Part[]>) => Promise<Part>} */
async function rowOf(reference, at, slots) {
  const { game, board } = await loadPuzzle(reference);
  const name = t("list-name-size", { game: game.name, size: `${board.width}×${board.height}` });
  const picture = newPicture(board, name);
  picture.draw(looksOf(game, board, blank(board)), -1);
  const day = at ? [new Date(at).toLocaleDateString(language, { dateStyle: "medium" })] : [];
  const about = [name, ...day].join(" · ");
  return fromTemplate("own-puzzle", { ...slots, picture: picture.element, about });
}

/** @type {(label: string, work: () => Promise<unknown>, className?: string) => Part} */
const button = (label, work, className = "link") =>
  make("button", { className, onclick: () => orToast(work()) }, label);

/** @type {(label: string, path: string, className?: string) => Part} */
const link = (label, path, className = "link") =>
  make("a", { className, href: ROOT + path, dir: "auto" }, label);

/** @param {ReturnType<typeof allDrafts>[number]} draft */
function draftRow({ name, game, id, title, at }) {
  const shown = title || t("my-puzzles-untitled");
  async function askToDelete() {
    const question = t("my-puzzles-delete-ask", { title: isolated(shown) });
    if (!(await confirmLoss(question, t("my-puzzles-delete-about"), t("my-puzzles-delete"))))
      return;
    removeDraft(name);
    await drawMyPuzzles();
  }
  return rowOf(`${game}/${id}`, at, {
    title: link(shown, editorPath(name), ""),
    actions: [
      link(t("my-puzzles-edit"), editorPath(name), "button"),
      button(t("my-puzzles-delete"), askToDelete),
    ],
  });
}

/** @param {Published} puzzle */
function publishedRow(puzzle) {
  const { reference, board, title, hidden } = puzzle;
  const query = encodeURIComponent(reference);
  const withdrawal = button(t("my-puzzles-withdraw"), () => withdraw(puzzle));
  if (hidden) {
    const slots = { title, solves: t("my-puzzles-hidden"), actions: withdrawal };
    return rowOf(board, puzzle.signed_at, slots);
  }
  return rowOf(board, puzzle.signed_at, {
    title: link(title, `/${reference}`, ""),
    solves: solvesText(puzzle),
    actions: [
      button(t("label-copy-link"), () => copyLink(reference), ""),
      link(t("label-fastest-solves"), `/table?puzzle=${query}`),
      link(t("my-puzzles-print"), `/${reference.split("/")[0]}/print?puzzle=${query}`),
      button(t("my-puzzles-retitle"), async () => retitle(puzzle)),
      withdrawal,
    ],
  });
}

/** @param {Published} puzzle */
function solvesText({ begun, solved, best_ms, median_ms }) {
  if (!begun) return t("my-puzzles-unplayed");
  const counts = t("my-puzzles-solved", { solved, begun });
  if (best_ms === null || median_ms === null) return counts;
  const times = { best: exactTime(best_ms), median: exactTime(median_ms) };
  return `${counts} ${t("my-puzzles-times", times)}`;
}

/** @param {string} reference */
async function copyLink(reference) {
  const reaching = reach();
  const address = reaching.then(({ origin }) => origin + pathOf(reference));
  if (!(await copy(address))) return toast(await address);
  const { warning } = await reaching;
  toast(warning ? String(make("p", {}, ...warning).textContent) : t("share-link-copied"));
}

/** @param {Published} puzzle */
function retitle({ board, title }) {
  const field = Object.assign(byId("retitle-words", HTMLInputElement), { value: title });
  const dialog = showDialog("retitle");
  onSubmit(byId("retitle"), async () => {
    await call("/api/puzzles", { puzzle: board, title: field.value });
    dialog.close();
    await drawMyPuzzles();
  });
}

/** @param {Published} puzzle */
async function withdraw({ reference, board, title }) {
  const question = t("my-puzzles-withdraw-ask", { title: isolated(title) });
  if (!(await confirmLoss(question, t("my-puzzles-withdraw-about"), t("my-puzzles-withdraw"))))
    return;
  const [game, id] = board.split("/");
  // First, so that the board is kept even if the reply is lost.
  addDraft(game, id, title);
  await call("/api/puzzles/withdraw", { puzzle: reference });
  await drawMyPuzzles();
}
