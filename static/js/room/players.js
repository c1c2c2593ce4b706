// The list of everyone in a room, and what its host can do about each of them.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { confirmLoss, showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { onSubmit, orToast } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { setShown } from "../ui/parts.js";
import { Standings } from "../ui/standings.js";
import { rowsOf } from "./rows.js";
import { isInCharge } from "./state.js";

/** @import {Room} from "../net/replies.js" */
/** @import {Row} from "../ui/standings.js" */
/** @import {RoomPage} from "./page.js" */

const everyone = new Standings(byId("everyone"));
const removed = new Standings(byId("removed"));

/** @param {RoomPage} page */
export function showPlayers(page) {
  showDialog("players");
  drawPlayers(page);
}

/** @param {RoomPage} page */
export function drawPlayers(page) {
  if (!byId("players-dialog", HTMLDialogElement).open) return;
  const { room, isProjector } = page;
  const rows = rowsOf(room, isProjector);
  if (isInCharge(room) && !room.club) {
    // The host presses these rows, so they must not move.
    rows.sort((a, b) => a.name.localeCompare(b.name));
    for (const row of rows.filter(({ isYou }) => !isYou)) {
      const label = t("race-manage", { name: isolated(row.name) });
      row.action = { label, run: () => manage(page, Number(row.id), row.name) };
    }
  }
  everyone.draw(rows);
  const names = isInCharge(room) ? page.absent.map(({ name }) => isolated(name)) : [];
  setText(byId("not-come"), names.length ? t("club-race-absent", { names }) : "");
  const gone = room.club ? [] : room.removed_players;
  removed.draw(isProjector ? [] : gone.map((each) => removedRow(page, each)));
  const anyRemoved = gone.length;
  setShown({
    "removed-title": anyRemoved && !isProjector,
    "removed-elsewhere": anyRemoved && isProjector,
  });
}

/** @type {(page: RoomPage, player: Room["removed_players"][number]) => Row} */
function removedRow(page, player) {
  const name = player.name ?? t("race-no-name");
  const values = { name: isolated(name) };
  async function restore() {
    await page.ask("restore", { player: player.id });
    toast(t("race-was-restored", values));
  }
  const [text, label] = [t("race-restore"), t("race-restore-label", values)];
  return { id: player.id, name, action: { text, label, run: () => orToast(restore()) } };
}

/** @type {(page: RoomPage, player: number, name: string) => void} */
function manage(page, player, name) {
  const [values, field] = [{ name: isolated(name) }, byId("new-name", HTMLInputElement)];
  setText(byId("racer-title"), values.name);
  field.value = name;
  const dialog = showDialog("racer");

  onSubmit(byId("rename-form"), async () => {
    await page.ask("rename", { player, name: field.value });
    showPlayers(page);
  });

  async function remove() {
    dialog.close();
    await page.ask("remove", { player });
    if (!page.isProjector) toast(t("race-was-removed", values));
  }

  async function handOver() {
    const title = t("race-hand-over-ask", values);
    if (!(await confirmLoss(title, t("race-hand-over-about"), t("race-hand-over")))) return;
    await page.ask("host", { player });
    toast(t("race-handed-over", values));
  }

  byId("remove").onclick = () => orToast(remove());
  byId("hand-over").onclick = () => orToast(handOver());
}
