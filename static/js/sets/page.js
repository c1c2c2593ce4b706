// One set, live: a way in, a member's puzzles or the maker's code, and the standings.
// The server decides which rows are sent, so a projector follows a document of its own.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { offerWayBack } from "../me/way-back.js";
import { ROOT, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { follow } from "../net/follow.js";
import { callUnder } from "../net/under.js";
import { forgetGroup, noteGroup } from "../storage/last-group.js";
import { byId, setText } from "../ui/dom.js";
import { fillInvites } from "../ui/invite.js";
import { attachJoinForm } from "../ui/name-field.js";
import { setShown } from "../ui/parts.js";
import { asksForProjector } from "../ui/projector.js";
import { showFor } from "../ui/roles.js";
import { attachMember, drawMember } from "./member.js";
import { attachMenu, drawMenu } from "./menu.js";
import { drawPuzzles, drawStandings } from "./progress.js";
import { deadlineText, nextIndex, ownMember, playPath, rolesOf } from "./state.js";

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
  #followed = "";

  /** @param {string} asked the set's id or code */
  constructor(asked) {
    this.asked = encodeURIComponent(asked);
    /** Nothing is drawn until the first one has come. */
    this.set = /** @type {PuzzleSet} */ (/** @type {unknown} */ (null));
    this.following = this.#follow();
    attachMenu(this);
    attachMember(this);
    attachJoinForm(async (name) => {
      await this.ask("join", { name });
      this.wantsName = false;
      await this.following.refresh();
      byId(byId("next").hidden ? "heading" : "next").focus();
    });
  }

  /** Asks the server, about this set. */
  get ask() {
    return callUnder(`/api/sets/${this.asked}/`);
  }

  /** A reply may hold more than a projector shows, so the document is read again. @param {Promise<unknown>} change */
  async after(change) {
    await change;
    await this.following.refresh();
  }

  /** @returns {Following} */
  #follow() {
    const path = /** @type {const} */ (`/api/sets/${this.asked}?projector=${this.isProjector}`);
    if (path === this.#followed) return this.following;
    this.following?.stop();
    this.#followed = path;
    // No private row may stay on the wall while the projector's document is on its way.
    if (this.set && this.isProjector) this.set = { ...this.set, standings: [], absent: [] };
    return follow(path, {
      onChange: (set) => this.#update(set),
      onGone: (error) => this.#onGone(error),
      onTrouble: (error) => setText(byId("connection"), error ? t("set-page-reconnecting") : ""),
    });
  }

  /** @param {unknown} error */
  #onGone(error) {
    const id = history.state?.id ?? this.asked;
    if (id === this.asked) return showGone(id, error, this.set?.club);
    this.asked = id;
    this.following = this.#follow();
  }

  /** @param {PuzzleSet} set the next document */
  #update(set) {
    // They are no longer in its club. Asking again gets the refusal.
    if (this.set?.club && !set.joined && !set.is_maker) return void this.following.refresh();
    // An event has no `mine`.
    if ("mine" in set.puzzles[0]) this.#playedHere = set.puzzles.filter(({ mine }) => mine).length;
    if (!set.club && set.code && set.path && set.code !== this.set?.code)
      fillInvites(set.code, set.path);
    this.set = set;
    // A code may be replaced, but the id always leads a member here.
    if (set.joined || set.is_maker) this.asked = set.id;
    keepAddress(set, this.asked);
    const hasWork = set.joined && !set.is_over && nextIndex(set) >= 0;
    if (!this.isProjector)
      noteGroup({ path: `/sets/${set.id}`, kind: "set", name: set.title }, hasWork);
    this.draw();
  }

  draw() {
    this.following = this.#follow();
    const { set, isProjector } = this;
    showFor(isProjector ? ["projector"] : rolesOf(set, this.wantsName));

    document.title = t("heading-page-title", { heading: set.title });
    setText(byId("heading"), set.title);
    const maker = set.maker && isolated(set.maker);
    setText(byId("byline"), maker ? t("set-page-by", { maker }) : t("set-page-title"));
    setText(byId("detail"), detailOf(set));
    setText(byId("projector"), isProjector ? t("race-projector-off") : t("race-projector-on"));
    byId("edit").setAttribute("href", `${ROOT}/sets/${set.id}/edit`);

    const next = set.joined && !isProjector ? nextIndex(set) : -1;
    if (next >= 0) {
      byId("next").setAttribute("href", ROOT + playPath(set, next));
      setText(byId("next"), t("set-page-play", { number: next + 1, count: set.puzzles.length }));
    }
    const isInviting = set.is_maker && !set.joined && !this.wantsName;
    if (set.club) drawClub(set.club, isProjector, set.joined, next < 0);
    setShown({
      next: next >= 0,
      invite: !set.club && (isProjector ? set.code : isInviting),
      "is-locked": !set.club && set.locked && (set.is_maker || isProjector),
      "played-here": this.#playedHere,
    });
    setText(byId("shut"), shutText(set));
    setText(byId("played-count"), t("set-page-played-here", { count: this.#playedHere }));
    setText(byId("playing-as"), t("set-page-playing-as", { name: isolated(set.name ?? "") }));
    drawPuzzles(byId("own-puzzles"), set, ownMember(set));
    const role = set.is_maker ? "maker" : set.joined ? "member" : null;
    offerWayBack(isProjector || set.club ? null : role);
    drawStandings(this);
    drawMember(this);
    drawMenu(this);
  }
}

/**
 * The address can be passed on. Its state leads a member back if the code changes meanwhile.
 * @type {(set: PuzzleSet, id: string) => void}
 */
function keepAddress(set, id) {
  const path = set.path ? ROOT + set.path : location.pathname;
  if (path !== location.pathname || id !== history.state?.id)
    history.replaceState({ id }, "", path + location.search);
}

/** @type {(club: string, isProjector: boolean, isMember: boolean, isDone: boolean) => void} */
function drawClub(club, isProjector, isMember, isDone) {
  for (const id of ["all-sets", "to-club"]) byId(id).setAttribute("href", `${ROOT}/c/${club}`);
  byId("all-sets").ariaLabel = t("club-back");
  byId("to-club").hidden = isProjector || !isDone;
  byId("to-club").classList.toggle("primary", isMember);
  byId("set").classList.toggle("one-column", isProjector || !isMember);
}

/** @type {(id: string, error: unknown, club?: string | null) => void} */
function showGone(id, error, club) {
  forgetGroup(`/sets/${id}`);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const isClubs = hasCode(error, "club_only");
  setText(byId("heading"), isClubs ? t("club-only") : t("set-page-gone"));
  byId("set").classList.remove("one-column");
  setShown({ "to-club": club, "make-own": !isClubs && !club });
  setText(byId("detail"), messageOf(error));
  setShown({ next: false, invite: false, "table-part": false, "is-locked": false });
  showFor(["nobody"]);
  offerWayBack(null);
}

/** @param {PuzzleSet} set */
const shutText = ({ removed }) =>
  removed ? t("group-removed", { kind: "set" }) : t("group-locked", { kind: "set" });

/** @param {PuzzleSet} set */
function detailOf({ puzzles, deadline, is_over }) {
  const count = puzzles.length;
  if (deadline === null) return t("set-page-detail", { count });
  const when = deadlineText(deadline);
  return is_over ? t("set-page-ended", { when }) : t("set-page-due", { count, when });
}
