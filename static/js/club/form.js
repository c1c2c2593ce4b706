// The form that makes a club, and the list of this player's clubs and this computer's.

import { t } from "../core/messages.js";
import { offerWayBack } from "../me/way-back.js";
import { ROOT, call } from "../net/api.js";
import { knownClubs } from "../storage/known-clubs.js";
import { byId, make, playerName } from "../ui/dom.js";
import { linkButton } from "../ui/parts.js";
import { showCards } from "./cards.js";
import { clearNames, pastedNames } from "./names.js";

export const form = byId("new-club", HTMLFormElement);

export async function makeClub() {
  const [title, members] = [form.heading.value.trim(), await pastedNames()];
  const made = await call("/api/clubs", { title, members });
  const path = `${ROOT}/c/${made.code}`;
  form.reset();
  clearNames();
  if (!members.length) return location.assign(path);
  // A reload loses the keys, but leads to the club, where new cards are made.
  history.replaceState(null, "", path);
  addEventListener("pageshow", () => location.reload());
  offerWayBack("maker");
  await showCards(title, made);
  document.body.hidden = true;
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
