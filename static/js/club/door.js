// The ways into a club: a key, typed or scanned; a name, unless it is locked; a teacher's invitation.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { keyBox, useKey } from "../me/club-key.js";
import { urgeWayBack } from "../me/way-back.js";
import { call } from "../net/api.js";
import { byId } from "../ui/dom.js";
import { onSubmit, showingErrors } from "../ui/forms.js";
import { attachJoinForm } from "../ui/name-field.js";
import { linkButton } from "../ui/parts.js";

/** @import {ClubPage} from "./page.js" */

const { field, parts } = keyBox("key", t("club-key-label"));

/** Resolves unless a scanned card has signed someone in. @param {ClubPage} page */
export async function attachDoor(page) {
  byId("key-form").prepend(...parts);
  field.setAttribute("aria-describedby", "key-error");
  onSubmit(byId("key-form"), () => useKey(page.code, field.value));
  attachJoinForm((name) => enter(page, page.ask("join", { name })));
  onSubmit(byId("teach-form"), async () => {
    const name = byId("teacher-name", HTMLInputElement).value;
    await enter(page, page.ask("teach", { token: page.invitation, name }));
    await urgeWayBack();
  });
  // A card may be scanned into a tab that shows this page already.
  addEventListener("hashchange", () => takeFragment(page).then(() => page.draw()));
  await takeFragment(page);
}

/** A pupil who was moved comes back to the old club's page. @param {string} code this one's */
export async function pointToOwnClub(code) {
  const { clubs } = await call("/api/me");
  const own = clubs.find((club) => club.code !== code && !club.is_teacher);
  if (!own) return;
  const words = t("club-yours-is", { title: isolated(own.title) });
  byId("own-club").replaceChildren(linkButton(`/c/${own.code}`, words));
  byId("own-club").hidden = false;
}

/** @type {(page: ClubPage, request: Promise<unknown>) => Promise<void>} */
async function enter(page, request) {
  await request;
  Object.assign(page, { invitation: "", wantsKey: false });
  await page.following?.refresh();
  byId("heading").focus();
}

/** What the address holds is a secret, so it leaves the history before it is used. @param {ClubPage} page */
async function takeFragment(page) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [key, token] = [fields.get("key"), fields.get("teach")];
  if (!key && !token) return;
  history.replaceState(null, "", location.pathname);
  page.invitation = token ?? "";
  // Whoever's card is refused must not take the last pupil's page for their own.
  if (key) page.wantsKey = !(await showingErrors(byId("key-error"), () => useKey(page.code, key)));
}
