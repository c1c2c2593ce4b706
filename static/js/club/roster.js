// What a teacher does to members, one or several: adding, new cards, moving, removing and erasing.

import { command } from "../core/actions.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { all, byId, make, playerName, setText } from "../ui/dom.js";
import { onSubmit, showingErrors } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { showCards } from "./cards.js";
import { attachNames, clearNames, pastedNames } from "./names.js";
import { drawRows } from "./rows.js";
import { byName } from "./text.js";

/** @import {ClubPage} from "./page.js" */

const [list, everyone] = [byId("members"), byId("choose-all", HTMLInputElement)];
const boxes = () => /** @type {HTMLInputElement[]} */ (all("input", list));
const chosen = () => boxes().flatMap(({ checked, value }) => (checked ? value : []));

/** @param {ClubPage} page */
export function attachRoster(page) {
  attachNames();
  command({
    members() {
      for (const box of boxes()) box.checked = false;
      setText(byId("members-error"), "");
      showDialog("members");
      page.draw();
    },
    "add-names": () => showDialog("names"),
  });
  list.onchange = drawChosen;
  everyone.onchange = () => {
    for (const box of boxes()) box.checked = everyone.checked;
    drawChosen();
  };
  const tools = { "new-cards": replaceCards, move: askWhereTo, "remove-chosen": removeMembers };
  for (const [id, tool] of Object.entries(tools))
    byId(id).onclick = () =>
      inDialog(async () => {
        if (!chosen().length) throw new Error(t("club-choose-first"));
        await tool(page, chosen());
      });
  onSubmit(byId("add-names"), async () => {
    const members = await pastedNames(page.club.members.length);
    if (!members.length) throw new Error(t("club-names-none"));
    const cards = await page.ask("members", { members });
    clearNames();
    await showCards(page.club.title, cards);
  });
}

/** A question may have closed the dialog, and a refusal opens it again. @param {() => Promise<unknown>} work */
async function inDialog(work) {
  if (!(await showingErrors(byId("members-error"), work))) showDialog("members");
}

/** @param {string[]} names */
const about = (names) => ({ count: names.length, name: isolated(names[0]) });

/** Those who joined as their own players have no card. @type {(page: ClubPage, names: string[]) => Promise<void>} */
export async function replaceCards({ club, ask }, names) {
  const members = names.filter((name) => club.members.some((it) => it.name === name && it.is_seat));
  if (!members.length) throw new Error(t("club-refused-own-player", about(names)));
  const question = t("club-new-cards-ask", about(members));
  if (await confirmLoss(question, t("club-new-cards-about"), t("club-new-cards-yes")))
    await showCards(club.title, await ask("keys", { members }));
}

/** @type {(page: ClubPage, names: string[]) => Promise<void>} */
export async function removeMembers(page, names) {
  const question = t("club-remove-ask", about(names));
  if (!(await confirmLoss(question, t("club-remove-about"), t("club-remove")))) return;
  for (const name of names) await page.ask("remove", { name });
  await page.following?.refresh();
  toast(t("club-removed"));
}

/** @type {(page: ClubPage, members: string[]) => Promise<void>} */
async function askWhereTo(page, members) {
  const { clubs } = await call("/api/me");
  const others = clubs.filter(({ code, is_teacher }) => is_teacher && code !== page.code);
  if (!others.length) throw new Error(t("club-move-nowhere"));
  const choice = byId("move-to", HTMLSelectElement);
  choice.replaceChildren(...others.map(({ title, code }) => new Option(title, code)));
  setText(byId("move-title"), t("club-move-ask", about(members)));
  const dialog = showDialog("move");
  onSubmit(byId("move-form"), async () => {
    await page.after(page.ask("move", { members, to: choice.value }));
    dialog.close();
    toast(t("club-moved", { title: isolated(choice.selectedOptions[0].text) }));
  });
}

/** @type {(page: ClubPage, name: string, isSeat: boolean) => Promise<void>} */
async function erase(page, name, isSeat) {
  const question = t("club-erase-ask", { name: isolated(name) });
  const text = isSeat ? t("club-erase-seat") : t("club-erase-own");
  if (await confirmLoss(question, text, t("club-erase")))
    await page.after(page.ask("erase", { name }));
  showDialog("members");
}

function drawChosen() {
  const count = chosen().length;
  everyone.checked = count > 0 && count === boxes().length;
  everyone.indeterminate = count > 0 && !everyone.checked;
  setText(byId("chosen-count"), count ? t("club-chosen", { count }) : "");
  if (count) setText(byId("members-error"), "");
}

/** @param {ClubPage} page */
export function drawRoster(page) {
  const { members, absent } = page.club;
  drawRows(
    list,
    byName(members).map(({ name, is_seat }) => [[name, is_seat], () => memberRow(name, is_seat)]),
  );
  drawRows(
    byId("absentees"),
    byName(absent).map((each) => [each, () => formerRow(page, each)]),
  );
  setText(byId("absent-title"), t("set-page-absent", { count: absent.length }));
  setShown({
    absent: absent.length,
    "choose-line": members.length,
    "chosen-tools": members.length,
  });
  drawChosen();
}

/** @type {(name: string, isSeat: boolean) => HTMLElement} */
function memberRow(name, isSeat) {
  const box = make("input", { type: "checkbox", value: name });
  const note = isSeat ? "" : make("small", {}, t("club-no-card"));
  return make("li", {}, make("label", { className: "switch" }, box, playerName(name), note));
}

/** @type {(page: ClubPage, former: ClubPage["club"]["absent"][number]) => HTMLElement} */
function formerRow(page, { name, removed, is_seat }) {
  /** @type {(text: string, work: () => Promise<unknown>) => HTMLElement} */
  const button = (text, work) =>
    make("button", { className: "link", onclick: () => inDialog(work) }, text);
  const restore = () => page.after(page.ask("restore", { name }));
  return make(
    "li",
    {},
    playerName(name),
    removed
      ? button(t("set-page-restore"), restore)
      : make("small", {}, t("set-absent-state", { removed })),
    button(t("club-erase"), () => erase(page, name, is_seat)),
  );
}
