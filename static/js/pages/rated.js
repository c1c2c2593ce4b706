// Rated play.

import { command, listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { keepRoomForLegend } from "../play/screen.js";
import { ladderButtons } from "../rated/cover.js";
import {
  askToGiveUp,
  askToLeave,
  catchUp,
  choose,
  currentBoard,
  open,
  start,
} from "../rated/page.js";
import { showDialog, topDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { onBack } from "../ui/leaving.js";
import { toast } from "../ui/notices.js";

const startButton = byId("cover-start");
const wayOut = byId("way-out", HTMLAnchorElement);

keepRoomForLegend();
startButton.onclick = start;
for (const button of ladderButtons)
  button.onclick = () => {
    choose(String(button.dataset.ladder));
    startButton.focus({ preventScroll: true });
  };
wayOut.addEventListener("click", async (event) => {
  if (!currentBoard()) return;
  event.preventDefault();
  if (await askToLeave()) location.assign(wayOut.href);
});
onBack(() => {
  if (currentBoard() && topDialog()?.id !== "confirm-dialog") wayOut.click();
  return Boolean(currentBoard());
});
command(
  {
    giveUp: askToGiveUp,
    hint: () => toast(t("rated-no-hints")),
    tools: () => showDialog("settings"),
  },
  () => Boolean(currentBoard()) && !topDialog(),
);
command({ rules: () => (topDialog() ? topDialog()?.close() : showDialog("rules")) });
listen(({ type, from }) => {
  if (from !== "key" || topDialog() || byId("rated-rest").hidden) return false;
  if (type === "back") wayOut.click();
  else if (type === "primary" && document.activeElement === document.body) start();
  else return false;
  return true;
});
document.addEventListener("visibilitychange", () => document.hidden || catchUp());
startButton.focus();
open();
