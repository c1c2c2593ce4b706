// The cards that carry new keys. The keys are in this page and nowhere else, until it is left.

import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { confirmLoss } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { fromTemplate, part } from "../ui/parts.js";
import { reach } from "../ui/reach.js";
import { showSheets } from "./sheets.js";
import { grouped } from "./state.js";

/** @typedef {import("../net/routes.js").Reply<"/api/clubs", "post">} Cards */

const CODES_A_REQUEST = 25;

/** Resolves when the teacher has done with them. @type {(title: string, cards: Cards) => Promise<void>} */
export async function showCards(title, { code, members }) {
  const shown = new AbortController();
  // A page that another player has taken over is hidden, and must go.
  addEventListener(
    "beforeunload",
    (event) => document.body.hidden || event.preventDefault(),
    shown,
  );
  const { origin, warning } = await reach();
  const address = `${new URL(origin).host}${ROOT}/c`;
  const items = members.map(({ name, key }) => {
    const slots = { title, name, address, code: grouped(code), key: grouped(key) };
    return part(fromTemplate("card-template", slots), "li");
  });
  const lacking = members.map(({ key }, at) => ({
    link: `${origin}${ROOT}/c/${code}#key=${key}`,
    image: /** @type {HTMLImageElement} */ (part(items[at], "img")),
  }));

  async function addCodes() {
    if (warning) return byId("sheets-warning").replaceChildren(...warning);
    while (lacking.length && !shown.signal.aborted) {
      const some = lacking.slice(0, CODES_A_REQUEST);
      const { svgs } = await call("/api/qr", { texts: some.map(({ link }) => link) });
      await Promise.all(some.map(({ image }, at) => showCode(image, svgs[at])));
      lacking.splice(0, some.length);
    }
  }

  await showSheets({
    kind: "cards",
    title: t("club-cards-title", { count: members.length }),
    about: t("club-cards-about"),
    items,
    finish: addCodes,
    mayClose: () =>
      confirmLoss(t("club-cards-ask"), t("club-cards-ask-about"), t("club-cards-ask-yes")),
  });
  shown.abort();
}

/** @type {(image: HTMLImageElement, svg: string) => Promise<void>} */
function showCode(image, svg) {
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  image.hidden = false;
  return image.decode();
}
