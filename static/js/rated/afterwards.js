// What can be done with a rated board that is over: list its time, review it and share it.

import { command } from "../core/actions.js";
import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { loadPuzzle } from "../games/loading.js";
import { call, pathOf } from "../net/api.js";
import { playerLink } from "../players/links.js";
import { partsOfReview } from "../records/review.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit, showingErrors } from "../ui/forms.js";
import { fill } from "../ui/lists.js";
import { offerName, typedName } from "../ui/name-field.js";
import { setShown } from "../ui/parts.js";
import { agreesToName } from "../ui/renaming.js";
import { showShare } from "../ui/share.js";
import { loadStyles } from "../ui/styles.js";

/** @import {Ending, Listing} from "./ending.js" */

const form = byId("claim", HTMLFormElement);
const nameField = byId("claim-name", HTMLInputElement);
const listLater = byId("claim-later", HTMLInputElement);
const errorLine = byId("claim-error");
const othersButton = byId("claim-others");

/** @type {Ending | null} */
let shown = null;

/** @param {Ending | null} ending */
export function drawAfterwards(ending) {
  shown = ending;
  const listing = ending?.outcome.failed ? null : ending?.listing;
  setShown({
    claim: listing?.claimable && !listing.held,
    withdraw: listing?.name && !listing.hidden,
    "result-review": listing,
    "result-share": ending,
    "claim-others": false,
  });
  for (const id of ["claim-note", "claim-error"]) byId(id).replaceChildren();
  byId("result-listing").replaceChildren(...(listing ? listingText(listing) : []));
  if (!listing) return;
  offerName(nameField, listing.player);
  // Someone who has a name and has not agreed may have said no, so the choice is left to them.
  listLater.defaultChecked = listing.lists_solves || !listing.player;
}

/** @param {Listing} listing */
function listingText({ held, hidden, name }) {
  if (held) return [t("result-held")];
  if (hidden) return [t("result-hidden")];
  return name ? rich("rated-listed", { name: playerLink(name) }) : [];
}

/** @param {(ending: Ending) => void} onListed called when a claim or a withdrawal has changed it */
export function attachAfterwards(onListed) {
  /** The player may have gone on to the next board. @type {(ending: Ending, listing: Listing) => void} */
  const changed = (ending, listing) => void (shown === ending && onListed({ ...ending, listing }));

  onSubmit(form, () => claim(/** @type {Ending} */ (shown), changed), errorLine);
  byId("withdraw").onclick = () =>
    showingErrors(errorLine, async () => {
      const ending = /** @type {Ending} */ (shown);
      changed(ending, await call(`/api/attempts/${ending.board.attempt}/withdraw`, {}));
    });
  othersButton.onclick = () =>
    showingErrors(errorLine, async () => {
      const ending = /** @type {Ending} */ (shown);
      const { claimed } = await call("/api/me/claim", {});
      changed(ending, /** @type {Listing} */ (ending.listing));
      setText(byId("claim-note"), t("claim-others-done", { count: claimed }));
    });
  command({ review: () => shown && review(shown), share: () => shown && share(shown) });
}

/** @type {(ending: Ending, changed: (ending: Ending, listing: Listing) => void) => Promise<void>} */
async function claim(ending, changed) {
  const { attempt, puzzle } = ending.board;
  const [name, lists_solves] = [typedName(nameField), listLater.checked];
  // Asked afresh, since another tab may have given the player a name.
  const { name: player } = await call(`/api/attempts?puzzle=${encodeURIComponent(puzzle)}`);
  if (name && !(await agreesToName(player, name))) return;
  const reply = await call(`/api/attempts/${attempt}/claim`, { name, lists_solves });
  // The table ranks a player's best, which is seldom their latest.
  const { claimed } = await call("/api/me/claim", { ladder_of: attempt });
  form.reset();
  changed(ending, reply);
  othersButton.hidden = reply.unclaimed <= claimed;
  setText(othersButton, t("claim-others", { count: reply.unclaimed - claimed }));
  setText(byId("claim-note"), player ? "" : t("claim-keep-safe"));
}

/** @param {Ending} ending */
async function review({ board: { puzzle } }) {
  await loadStyles("records");
  byId("review").replaceChildren();
  showDialog("review");
  fill(byId("review"), async () => partsOfReview({ ...(await loadPuzzle(puzzle)), puzzle }));
}

/** @param {Ending} ending */
async function share({ board: { puzzle }, outcome: { failed, time_ms }, listing }) {
  const { game, board } = await loadPuzzle(puzzle);
  const path = pathOf(puzzle);
  const links = new Map();
  if (listing?.name && !listing.hidden && !listing.held)
    links.set("challenge", `${path}?beat=${listing.solve}`);
  links.set("id", path);
  const about = { game: game.title, size: `${board.width}×${board.height}`, number: 0 };
  const line = failed ? "" : t("share-solved-in", { ...about, time: exactTime(Number(time_ms)) });
  byId("share-unclaimed").hidden = form.hidden;
  await showShare(puzzle, links, line);
}
