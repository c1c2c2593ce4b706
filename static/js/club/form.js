// The form that makes a club, and the list of this player's clubs and this computer's.

import { t } from "../core/messages.js";
import { urgeWayBack } from "../me/way-back.js";
import { ROOT, call } from "../net/api.js";
import { knownClubs } from "../storage/known-clubs.js";
import { byId, make, playerName } from "../ui/dom.js";
import { linkButton } from "../ui/parts.js";
import { showCards } from "./cards.js";
import { clearNames, pastedNames } from "./names.js";

export const form = byId("new-club", HTMLFormElement);

export async function makeClub() {
  const [title, members] = [form.heading.value.trim(), await pastedNames()];
  const name = form.teacher.value.trim() || null;
  const made = await call("/api/clubs", { title, members, name });
  form.reset();
  clearNames();
  // A reload loses the keys, but leads to the club, where new cards are made.
  history.replaceState(null, "", `${ROOT}/c/${made.code}`);
  addEventListener("pageshow", () => location.reload());
  form.hidden = true;
  if (members.length) await showCards(title, made);
  await urgeWayBack();
  location.reload();
}

export async function listClubs() {
  const { clubs } = await call("/api/me").catch(() => ({ clubs: [] }));
  /** @type {(club: {code: string, title: string}, about: string) => HTMLElement} */
  const item = ({ code, title }, about) =>
    make("li", {}, linkButton(`/c/${code}`, playerName(title), " ", make("small", {}, about)));
  const items = [
    ...clubs.map((club) => item(club, club.is_teacher ? t("club-teacher") : (club.name ?? ""))),
    ...knownClubs()
      .filter(({ code }) => !clubs.some((own) => own.code === code))
      .map((club) => item(club, t("new-club-used-here"))),
  ];
  byId("own").hidden = !items.length;
  byId("own-clubs").replaceChildren(...items);
}
