// What became of each block of the text. Broken puzzles are in plain sight, the rest behind a press.

import { t } from "../core/messages.js";
import { ROOT } from "../net/api.js";
import { byId, make } from "../ui/dom.js";

/** @import {Reply} from "../net/routes.js" */
/** @typedef {Reply<"/api/open/preview", "post">["parts"][number]} Part */

const MOST_IN_SIGHT = 3;

/** @param {Part[]} parts */
export function showAccount(parts) {
  const ofKind = (/** @type {string} */ kind) => parts.filter((part) => part.kind === kind);
  const broken = ofKind("broken");
  byId("found-broken").replaceChildren(...broken.slice(0, MOST_IN_SIGHT).map(row));
  byId("found-summary").textContent = t("open-box-account", {
    answers: ofKind("answer").length,
    unread: broken.length + ofKind("words").length,
  });
  const account = byId("found-account", HTMLDetailsElement);
  account.open = false;
  account.hidden =
    !broken.length && !ofKind("answer").length && parts.at(0)?.line === parts.at(-1)?.line;
  account.ontoggle = () => byId("found-parts").replaceChildren(...parts.map(row));
}

/** @param {Part} part */
function row({ line, kind, puzzle, text, editor }) {
  const what = t("open-box-part", {
    kind: kind === "title" && puzzle === null ? "heading" : kind,
    number: (puzzle ?? 0) + 1,
  });
  const isStray = kind === "answer" && puzzle === null;
  const mend = editor ? [" ", make("a", { href: ROOT + editor }, t("open-box-mend"))] : [];
  return make(
    "li",
    { className: kind === "broken" ? "flawed" : "" },
    make("span", { className: "muted" }, t("open-box-line", { line })),
    " ",
    make(
      "span",
      {},
      make("b", {}, isStray ? t("open-box-other-answer") : what),
      " ",
      text,
      ...mend,
    ),
  );
}
