// One club, live, as a stranger, a member, a teacher or a projector sees it. The server decides
// what is sent, so a projector follows a document of its own.

import { t } from "../core/messages.js";
import { shareLessons } from "../lesson/progress.js";
import { catchUp } from "../me/turns.js";
import { offerWayBack } from "../me/way-back.js";
import { ROOT, call, messageOf } from "../net/api.js";
import { follow } from "../net/follow.js";
import { callUnder } from "../net/under.js";
import { forgetClub, rememberClub } from "../storage/known-clubs.js";
import { topDialog } from "../ui/dialogs.js";
import { byId, setText, setTexts } from "../ui/dom.js";
import { fillInvites } from "../ui/invite.js";
import { part, setShown } from "../ui/parts.js";
import { asksForProjector } from "../ui/projector.js";
import { showFor } from "../ui/roles.js";
import { drawAgenda } from "./agenda.js";
import { attachDoor, pointToOwnClub } from "./door.js";
import { attachGiving } from "./giving.js";
import { attachMenu, drawMenu } from "./menu.js";
import { attachRoster, drawRoster } from "./roster.js";
import { attachSeason, drawSeason } from "./season.js";
import { grouped } from "./state.js";
import { attachTeachers, drawTeachers } from "./teachers.js";
import { drawTerm } from "./term.js";
import { dotted } from "./text.js";

/** @import {Following} from "../net/follow.js" */
/** @import {Club} from "./state.js" */

/** @param {Club} club */
const roleIn = ({ is_teacher, joined }) => (is_teacher ? "teacher" : joined ? "member" : "");

export class ClubPage {
  isProjector = asksForProjector();
  /** The token of a teacher's invitation that has yet to be accepted. */
  invitation = "";
  /** Whether a scanned card was refused. */
  wantsKey = false;
  isSeat = false;
  /** In its latest season. Nothing is drawn until the first one has come. */
  club = /** @type {Club} */ (/** @type {unknown} */ (null));
  /** An earlier season, while it is being read. @type {Club | null} */
  earlier = null;
  /** @type {Following | undefined} */
  following;
  #followed = "";
  /** Whether the document was made for this view, projector or not. */
  #isFresh = false;
  #isGone = false;

  /** @param {string} code */
  constructor(code) {
    this.code = code;
    for (const attach of [attachMenu, attachGiving, attachRoster, attachSeason, attachTeachers])
      attach(this);
    attachDoor(this).then(() => this.#follow());
  }

  /** Asks the server, about this club. */
  get ask() {
    return callUnder(`/api/clubs/${this.code}/`);
  }

  /** The club in the season that is on the screen. */
  get shown() {
    return this.earlier ?? this.club;
  }

  /** A reply may hold more than a projector shows, so the document is read again. @param {Promise<unknown>} change */
  async after(change) {
    await change;
    await this.following?.refresh();
  }

  /** @param {number} number */
  async showSeason(number) {
    const { code, isProjector } = this;
    const read = () => call(`/api/clubs/${code}?season=${number}&projector=${isProjector}`);
    const earlier = number < this.club.seasons ? await read() : null;
    if (isProjector !== this.isProjector) return;
    this.earlier = earlier;
    this.draw();
  }

  #follow() {
    const path = /** @type {const} */ (`/api/clubs/${this.code}?projector=${this.isProjector}`);
    if (path === this.#followed) return;
    this.following?.stop();
    this.#followed = path;
    this.#isFresh = false;
    // No private row may stay on the wall while the projector's document is on its way.
    if (this.earlier) this.earlier = { ...this.earlier, season: [], members: [] };
    this.following = follow(path, {
      onChange: (club) => this.#update(club),
      onGone: (error) => this.#onGone(error),
      onTrouble: (error) => setText(byId("connection"), error ? t("set-page-reconnecting") : ""),
    });
  }

  /** @param {Club} club the next document */
  #update(club) {
    const before = this.club;
    [this.club, this.#isFresh] = [club, true];
    if (!roleIn(club)) this.earlier = null;
    if (this.earlier) this.showSeason(this.earlier.season_number).catch(() => {});
    const isNewRole = !before || roleIn(before) !== roleIn(club);
    if (before && roleIn(before) && isNewRole) topDialog()?.close();
    this.draw();
    if (roleIn(club)) byId("own-club").hidden = true;
    if (isNewRole) this.#settleIn().catch(() => {});
  }

  async #settleIn() {
    const { club, code } = this;
    if (!topDialog() && !roleIn(club) && club.locked) byId("key").focus();
    if (roleIn(club)) fillInvites(code, `/c/${code}`, "/c");
    // If this seat's card has been replaced, the page is loaded again.
    this.isSeat = (await catchUp()).playing.is_seat;
    this.draw();
    if (this.isSeat && !roleIn(club)) await pointToOwnClub(code);
    if (!club.joined) return;
    if (this.isSeat) rememberClub(club);
    await shareLessons();
    if (club.assignments.some(({ kind }) => kind === "lesson")) await this.following?.refresh();
  }

  /** A card may still work, if its seat was moved first. @param {unknown} error */
  #onGone(error) {
    this.#isGone = true;
    forgetClub(this.code);
    topDialog()?.close();
    delete byId("club").dataset.title;
    setTexts({ heading: t("club-gone"), detail: messageOf(error), byline: t("club-title") });
    setText(part(byId("key-form"), "label"), t("club-key-label-gone"));
    showFor(["nobody"]);
    setShown({ invite: false, body: false, "key-form": true });
    byId("club").classList.remove("one-column");
  }

  #roles() {
    const { club } = this;
    if (this.invitation) return ["invited"];
    if (roleIn(club) && !this.wantsKey) return [this.isProjector ? "projector" : roleIn(club)];
    return club.locked || club.removed || roleIn(club) ? ["stranger"] : ["stranger", "newcomer"];
  }

  draw() {
    if (!this.club || this.#isGone) return;
    this.#follow();
    const { club, isProjector } = this;
    const roles = this.#roles();
    const [role] = roles;
    const isInside = ["teacher", "member", "projector"].includes(role);
    const isFilling = role === "teacher" && !club.locked && !club.assignments.length;
    const isInviting = role === "projector" || isFilling;
    showFor(roles);
    Object.assign(byId("club").dataset, { title: club.title, role });
    byId("club").classList.toggle("one-column", isInside && !isInviting);
    byId("way-up").setAttribute("href", role === "member" ? `${ROOT}/` : `${ROOT}/c`);
    byId("way-up").ariaLabel = role === "member" ? t("site-name") : t("new-club-own");
    document.title = t("heading-page-title", { heading: club.title });
    setTexts({
      heading: club.title,
      byline: isInside ? t("club-season", { number: this.shown.season_number }) : t("club-title"),
      detail: this.#detail(role),
      projector: isProjector ? t("race-projector-off") : t("race-projector-on"),
    });
    setShown({
      invite: isInviting,
      body: isInside && this.#isFresh,
      "key-form": role === "stranger",
      "lock-now": role === "teacher" && !club.locked,
    });
    offerWayBack(role === "teacher" ? "maker" : role === "member" ? "member" : null);
    if (!isInside || !this.#isFresh) return;
    for (const draw of [drawAgenda, drawTerm, drawSeason, drawRoster, drawTeachers, drawMenu])
      draw(this);
  }

  /** @param {string} role */
  #detail(role) {
    const { members, code, removed } = this.club;
    if (role === "invited") return t("club-teach-about");
    if (role === "stranger" && removed) return t("group-removed", { kind: "club" });
    if (role !== "teacher" || !this.#isFresh) return "";
    const unbroken = grouped(code).replaceAll(" ", "\u00a0");
    return dotted(t("club-members", { count: members.length }), t("club-code", { code: unbroken }));
  }
}
