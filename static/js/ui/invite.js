// Fills parts/invite.html with a code, and the link and QR code that lead to the same place.

import { rich, t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { reach } from "./reach.js";
import { copy } from "./clipboard.js";
import { byId, make } from "./dom.js";
import { part } from "./parts.js";

/** @import {Reach} from "./reach.js" */

/**
 * @param {string} code
 * @param {string} path of the page to join at, from the site's root
 * @param {string} [box] the path of a page that has a code box
 */
export async function fillInvites(code, path, box = "/r") {
  const reached = await reach();
  for (const id of ["invite", "invite-dialog"]) fill(byId(id), { code, path, box }, reached);
}

/** @type {(within: HTMLElement, way: Record<"code" | "path" | "box", string>, reached: Reach) => void} */
function fill(within, { code, path, box }, { origin, warning }) {
  const link = origin + ROOT + path;
  const piece = (/** @type {string} */ name) => part(within, `.invite-${name}`);
  const address = make("b", { translate: false }, `${new URL(origin).host}${ROOT}${box}`);
  address.style.setProperty("--letters", String(address.textContent.length));
  piece("address").replaceChildren(...rich("invite-address", { address }));
  piece("code").textContent = code;
  piece("code").style.setProperty("--letters", String(code.length));
  const copies = warning?.map((it) => (typeof it === "string" ? it : it.cloneNode(true)));
  piece("warning").replaceChildren(...(copies ?? []));
  piece("qr").hidden = Boolean(warning);
  piece("qr").setAttribute("src", `${ROOT}/qr.svg?text=${encodeURIComponent(link)}`);
  piece("copy").onclick = async () => {
    piece("status").textContent = (await copy(link)) ? t("share-link-copied") : link;
  };
  piece("send").hidden = !("share" in navigator);
  piece("send").onclick = () => navigator.share({ url: link }).catch(() => {});
}
