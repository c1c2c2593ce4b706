// The list of games in progress, from which each can be put away and brought back.

import { language, t } from "../core/messages.js";
import { pathOf } from "../net/api.js";
import { all, byId, make, setText } from "../ui/dom.js";
import { part, withDetail } from "../ui/parts.js";
import { valuesOf } from "./main-button.js";
import { isPutAway, setPutAway } from "./put-away.js";

/** @import {Unfinished} from "./progress.js" */

const dialog = byId("unfinished-dialog");

/** @param {Unfinished[]} unfinished */
export function drawUnfinished(unfinished) {
  const away = unfinished.filter(isPutAway);
  const open = unfinished.filter((game) => !away.includes(game));
  const focused = stops().findIndex((stop) => stop === document.activeElement);

  setText(byId("unfinished-count"), String(open.length));
  byId("none-in-progress").hidden = open.length > 0;
  byId("in-progress").replaceChildren(...open.map((game) => rowOf(game, false)));
  byId("put-all-away").hidden = open.length < 2;
  byId("put-all-away").onclick = () => setPutAway(open, true);
  byId("put-away").hidden = !away.length;
  part(byId("put-away"), "ul").replaceChildren(...away.map((game) => rowOf(game, true)));

  // The rows are new, so the focus goes to whatever now stands where it was.
  if (focused >= 0) (stops()[focused] ?? stops().at(-1))?.focus();
}

const stops = () => all("a, button:not([hidden])", dialog);

/** @type {(game: Unfinished, isAway: boolean) => HTMLElement} */
function rowOf(game, isAway) {
  const name = t("unfinished-name", valuesOf(game));
  const when = game.attempt
    ? new Date(game.attempt.at).toLocaleString(language, {
        dateStyle: "medium",
        timeStyle: "short",
      })
    : t("unfinished-elsewhere");
  const link = make("a", { href: pathOf(game.reference) }, ...withDetail(name, when));
  const [text, ariaLabel] = isAway
    ? [t("unfinished-bring-back"), t("unfinished-bring-back-label", { name })]
    : [t("unfinished-put-away"), t("unfinished-put-away-label", { name })];
  const onclick = () => setPutAway([game], !isAway);
  return make("li", {}, link, make("button", { ariaLabel, onclick }, text));
}
