// A page that was opened from a club, with `?club=CODE`, leads back to it.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { byId } from "../ui/dom.js";

export const clubOfPage = () =>
  new URLSearchParams(location.search).get("club")?.match(/^[A-Z\d]{9}$/i)?.[0];

/** Words a button or a link, whether it has text, an icon or both. @param {HTMLElement} way */
export function leadToClub(way) {
  if (!way.ariaLabel) return void (way.textContent = t("club-back"));
  way.ariaLabel = t("club-back");
  way.querySelector("span")?.replaceChildren(t("club-title"));
}

export function leadBackToClub() {
  if (!clubOfPage()) return;
  byId("way-out").setAttribute("href", `${ROOT}/c/${clubOfPage()}`);
  leadToClub(byId("way-out"));
}
