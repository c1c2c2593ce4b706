// The player's name, and which of their times stand under it in the tables.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { byId, make, playerName } from "../ui/dom.js";
import { leaderboardLink, statusText, tableOf } from "../ui/lists.js";
import { offerName, typedName } from "../ui/name-field.js";
import { askWhoIAm, withStatus } from "./status.js";

/** @import {Me, OwnSolve} from "../net/replies.js" */
/** @import {Columns} from "../ui/lists.js" */

const nameField = byId("name", HTMLInputElement);
const firstNameField = byId("claim-name", HTMLInputElement);
const listsSolves = byId("lists-solves", HTMLInputElement);

export function attachClaims() {
  listsSolves.onchange = withStatus("name", async () => {
    const lists_solves = listsSolves.checked;
    // The switch shows what the server has, so it moves only once the server has answered.
    listsSolves.checked = !lists_solves;
    await call("/api/me/listing", { lists_solves });
    return lists_solves ? t("listing-on") : t("listing-off");
  });
  byId("rename").onsubmit = withStatus("name", async () => {
    if (typedName(nameField) === undefined) return t("rename-unchanged");
    const { name } = await call("/api/me/name", { name: nameField.value });
    nameField.value = nameField.defaultValue = name;
    return t("rename-done");
  });
  byId("unclaimed").onsubmit = withStatus("claim", async () => {
    const { claimed, name } = await call("/api/me/claim", await nameIfNeeded());
    return t("claim-all-done", { count: claimed, name });
  });
}

/** A claim gives a name only to a player who has none. */
async function nameIfNeeded() {
  if ((await askWhoIAm()).name) return {};
  if (firstNameField.value) return { name: firstNameField.value };
  offerNameField(true);
  firstNameField.focus();
  throw new Error(t("claim-needs-name"));
}

/** @param {boolean} wanted */
function offerNameField(wanted) {
  byId("claim-label").hidden = firstNameField.hidden = firstNameField.disabled = !wanted;
  if (!wanted) firstNameField.value = "";
}

/** @param {string} attempt */
export const claim = (attempt) =>
  withStatus("claim", async () => {
    const { name } = await call(`/api/attempts/${attempt}/claim`, await nameIfNeeded());
    return t("claim-all-done", { count: 1, name });
  })();

/** @param {Me} me */
export function drawClaims({ name, solves, lists_solves }) {
  listsSolves.checked = lists_solves;
  offerName(nameField, name);
  byId("name-about").replaceChildren(name ? playerName(name) : t("rename-no-name"));

  const count = solves.filter(({ result }) => result?.claimable).length;
  byId("unclaimed").hidden = !count;
  byId("unclaimed-count").textContent = t("claim-waiting", { count });
  byId("claim-all").textContent = t("claim-all", { count });
  offerNameField(!name);

  const rows = solves.filter(({ result }) => result?.name && !result.hidden).map(claimedRow);
  /** @type {Columns} */
  const columns = [
    [t("column-puzzle"), "name"],
    [t("column-time"), "number"],
    [t("column-claim"), "number"],
  ];
  byId("claims").replaceChildren(tableOf(columns, rows));
  byId("claims-fold").hidden = !rows.length;
}

/** @param {OwnSolve} solve */
function claimedRow(solve) {
  const puzzle = solve.puzzle.caption;
  const onclick = withStatus("claims", async () => {
    await call(`/api/attempts/${solve.attempt}/withdraw`, {});
    return t("withdraw-done", { puzzle });
  });
  const button = { className: "link", ariaLabel: t("withdraw-label", { puzzle }), onclick };
  const withdraw = make("button", button, t("withdraw-button"));
  return { cells: [leaderboardLink(solve.puzzle), statusText(solve), withdraw] };
}
