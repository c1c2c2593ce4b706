// Fills parts/invite.html with a code, and the link and QR code that lead to the same place.

import { rich, t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { copy } from "./clipboard.js";
import { byId, make } from "./dom.js";

/**
 * @param {string} code
 * @param {string} path of the page to join at, from the site's root
 */
export function fillInvites(code, path) {
  for (const id of ["invite", "invite-dialog"]) fill(byId(id), code, location.origin + ROOT + path);
}

/** @type {(within: HTMLElement, code: string, link: string) => void} */
function fill(within, code, link) {
  const part = (/** @type {string} */ name) =>
    /** @type {HTMLElement} */ (within.querySelector(`.invite-${name}`));
  const address = make("b", { translate: false }, `${location.host}${ROOT}/r`);
  part("address").replaceChildren(...rich("invite-address", { address }));
  part("code").textContent = code;
  part("code").style.setProperty("--letters", String(code.length));
  part("qr").setAttribute("src", `${ROOT}/qr.svg?text=${encodeURIComponent(link)}`);
  part("copy").onclick = async () => {
    part("status").textContent = (await copy(link)) ? t("share-link-copied") : link;
  };
  part("send").hidden = !("share" in navigator);
  part("send").onclick = () => navigator.share({ url: link }).catch(() => {});
}
