// Fills parts/invite.html with a code, and the link and QR code that lead to the same place.

import { rich, t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { copy } from "./clipboard.js";
import { byId, make } from "./dom.js";
import { part } from "./parts.js";

/**
 * @param {string} code
 * @param {string} path of the page to join at, from the site's root
 */
export function fillInvites(code, path) {
  for (const id of ["invite", "invite-dialog"]) fill(byId(id), code, location.origin + ROOT + path);
}

/** @type {(within: HTMLElement, code: string, link: string) => void} */
function fill(within, code, link) {
  const piece = (/** @type {string} */ name) => part(within, `.invite-${name}`);
  const address = make("b", { translate: false }, `${location.host}${ROOT}/r`);
  piece("address").replaceChildren(...rich("invite-address", { address }));
  piece("code").textContent = code;
  piece("code").style.setProperty("--letters", String(code.length));
  piece("qr").setAttribute("src", `${ROOT}/qr.svg?text=${encodeURIComponent(link)}`);
  piece("copy").onclick = async () => {
    piece("status").textContent = (await copy(link)) ? t("share-link-copied") : link;
  };
  piece("send").hidden = !("share" in navigator);
  piece("send").onclick = () => navigator.share({ url: link }).catch(() => {});
}
