// One set, live: a way in, a member's puzzles or the maker's code, and the standings.

import { isolated } from "../core/isolated.js";
import { language, t } from "../core/messages.js";
import { ROOT, messageOf } from "../net/api.js";
import { callUnder } from "../net/under.js";
import { forgetGroup, noteGroup } from "../storage/last-group.js";
import { all, byId, setText } from "../ui/dom.js";
import { fillInvites } from "../ui/invite.js";
import { attachJoinForm } from "../ui/name-field.js";
import { asksForProjector } from "../ui/projector.js";
import { attachMenu, drawMenu } from "./menu.js";
import { drawPuzzles, drawStandings } from "./progress.js";
import { nextIndex, ownMember, playPath } from "./state.js";

/** @import {Following} from "../net/follow.js" */
/** @import {PuzzleSet} from "../net/replies.js" */

export class SetPage {
  isProjector = asksForProjector();
  /** Whether its maker has asked to join it. */
  wantsName = false;
  /** The member whose puzzles are in the dialog. @type {string | null} */
  shown = null;
  /** How many of the puzzles this browser had begun, when the server last said. */
  #playedHere = 0;

  /**
   * @param {PuzzleSet} set the first document
   * @param {Following} following
   */
  constructor(set, following) {
    this.set = set;
    this.following = following;
    /** Asks the server, about this set. */
    this.ask = callUnder(`/api/sets/${set.id}/`);
    fillInvites(set.code, `/sets/${set.id}`);
    for (const link of document.querySelectorAll(".hand-over"))
      link.setAttribute("href", `${ROOT}/me?set=${set.id}#part`);
    attachMenu(this);
    attachJoinForm(async (name) => {
      const joined = await this.ask("join", { name });
      this.wantsName = false;
      this.takeReply(joined);
      byId(byId("next").hidden ? "heading" : "next").focus();
    });
    this.update(set);
  }

  /** @param {PuzzleSet} set */
  takeReply(set) {
    this.update(set);
    // An event from before the change may still be on its way.
    this.following.refresh();
  }

  /** @param {PuzzleSet} set the next document */
  update(set) {
    // An event has no `mine`.
    if ("mine" in set.puzzles[0]) this.#playedHere = set.puzzles.filter(({ mine }) => mine).length;
    this.set = set;
    const hasWork = set.joined && !set.is_over && nextIndex(set) >= 0;
    noteGroup({ path: `/sets/${set.id}`, kind: "set", name: set.title }, hasWork);
    this.draw();
  }

  draw() {
    const { set, isProjector, wantsName } = this;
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
    byId("played-here").hidden = !this.#playedHere;
    setText(byId("played-count"), t("set-page-played-here", { count: this.#playedHere }));
    setText(byId("playing-as"), t("set-page-playing-as", { name: isolated(set.name ?? "") }));
    drawPuzzles(byId("own-puzzles"), set, ownMember(set));
    drawStandings(this);
    drawMenu(this);
  }
}

/** @type {(id: string, error: unknown) => void} */
export function showGone(id, error) {
  forgetGroup(`/sets/${id}`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  setText(byId("heading"), t("set-page-gone"));
  setText(byId("detail"), messageOf(error));
  byId("next").hidden = true;
  showFor(["nobody"]);
}

/** @param {string[]} roles */
function showFor(roles) {
  document.documentElement.classList.toggle("projector", roles.includes("projector"));
  for (const part of all("[data-for]"))
    part.hidden = !part.dataset.for?.split(" ").some((role) => roles.includes(role));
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
