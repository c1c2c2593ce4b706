// One set, live: a way in, a member's puzzles or the maker's code, and the standings.

import { language, t } from "../core/messages.js";
import { nextIndex, ownMember, playPath } from "../sets/state.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { follow } from "../net/follow.js";
import { forgetGroup, noteGroup } from "../storage/last-group.js";
import { isolated } from "../room/text.js";
import { byId, setText } from "../ui/dom.js";
import { fillInvite } from "../ui/invite.js";
import { attachJoinForm } from "../ui/join-form.js";
import { toast } from "../ui/notices.js";
import { attachMenu, drawMenu } from "../sets/menu.js";
import { drawPuzzles, drawStandings } from "../sets/progress.js";
import "../ui/site.js";

/** @import {PuzzleSet} from "../sets/state.js" */

/**
 * @typedef {object} Page
 * @property {PuzzleSet} set
 * @property {string} path of the set in the API
 * @property {boolean} isProjector
 * @property {boolean} wantsName whether its maker has asked to join it
 * @property {string | null} shown the member whose puzzles are in the dialog
 * @property {(route: string, body: object) => Promise<void>} ask
 * @property {() => void} draw
 * @property {() => void} stop
 */

const path = `/api/sets/${encodeURIComponent(byId("set").dataset.set ?? "")}`;
const query = new URLSearchParams(location.search);
const { refresh, stop } = follow(path, {
  onChange,
  onGone,
  onTrouble: (error) => setText(byId("connection"), error ? t("set-page-reconnecting") : ""),
});
const page = /** @type {Page} */ ({ path, isProjector: query.has("projector"), ask, draw, stop });
/** How many of the puzzles this browser had begun, when the server last said. */
let playedHere = 0;

/** @type {Page["ask"]} */
async function ask(route, body) {
  onChange(await call(`${path}/${route}`, body));
  // An event from before the change may still be on its way.
  refresh();
}

/** @param {PuzzleSet} set */
function onChange(set) {
  if (!page.set) attach(set);
  if ("mine" in set.puzzles[0]) playedHere = set.puzzles.filter(({ mine }) => mine).length;
  page.set = set;
  const hasWork = set.joined && !set.is_over && nextIndex(set) >= 0;
  noteGroup({ path: `/sets/${set.id}`, kind: "set", name: set.title }, hasWork);
  draw();
}

/** @param {PuzzleSet} set */
function attach({ id, code }) {
  for (const part of ["invite", "invite-dialog"]) fillInvite(byId(part), code, `/sets/${id}`);
  for (const link of document.querySelectorAll(".hand-over"))
    link.setAttribute("href", `${ROOT}/me?set=${id}#part`);
  attachMenu(page);
  attachJoinForm(async (name) => {
    await ask("join", { name });
    page.wantsName = false;
    draw();
    byId(byId("next").hidden ? "heading" : "next").focus();
  });
  if (query.has("repeats")) {
    toast(t("set-form-repeats", { count: Number(query.get("repeats")) || 1 }));
    history.replaceState(null, "", location.pathname);
  }
}

/** @param {unknown} error */
function onGone(error) {
  forgetGroup(`/sets/${page.set?.id ?? byId("set").dataset.set}`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setText(byId("heading"), t("set-page-gone"));
  setText(byId("detail"), messageOf(error));
  byId("next").hidden = true;
  showFor(["nobody"]);
}

/** @param {string[]} roles */
function showFor(roles) {
  document.documentElement.classList.toggle("projector", roles.includes("projector"));
  for (const part of document.querySelectorAll("[data-for]")) {
    const named = String(part.getAttribute("data-for")).split(" ");
    part.toggleAttribute("hidden", !roles.some((role) => named.includes(role)));
  }
}

function draw() {
  const { set, isProjector, wantsName } = page;
  const roles = set.is_maker ? ["maker"] : [];
  if (set.joined) roles.push("member");
  else if (!set.is_maker || wantsName) roles.push("newcomer");
  showFor(isProjector ? ["projector"] : roles);
  if (!isProjector && roles.length > 1) byId("invite").hidden = true;

  document.title = t("heading-page-title", { heading: set.title });
  setText(byId("heading"), set.title);
  const maker = set.maker && isolated(set.maker);
  setText(byId("byline"), maker ? t("set-page-by", { maker }) : t("set-page-title"));
  setText(byId("detail"), detailOf(set));
  setText(byId("projector"), isProjector ? t("race-projector-off") : t("race-projector-on"));

  const next = set.joined && !isProjector ? nextIndex(set) : -1;
  byId("next").hidden = next < 0;
  if (next >= 0) {
    byId("next").setAttribute("href", ROOT + playPath(set, next));
    setText(byId("next"), t("set-page-play", { number: next + 1, count: set.puzzles.length }));
  }
  byId("played-here").hidden = !playedHere;
  setText(byId("played-count"), t("set-page-played-here", { count: playedHere }));
  setText(byId("playing-as"), t("set-page-playing-as", { name: isolated(set.name ?? "") }));
  drawPuzzles(byId("own-puzzles"), set, ownMember(set));
  drawStandings(page);
  drawMenu(page);
}

/** @param {PuzzleSet} set */
function detailOf({ puzzles, deadline, is_over }) {
  const count = puzzles.length;
  if (deadline === null) return t("set-page-detail", { count });
  const when = new Date(deadline).toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return is_over ? t("set-page-ended", { when }) : t("set-page-due", { count, when });
}
