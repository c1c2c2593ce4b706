// The run.

import { command, listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { keepRoomForLegend } from "../play/screen.js";
import { askToEnd, currentRun, resume, start } from "../run/page.js";
import { attachTable } from "../run/table.js";
import { showDialog, topDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { GAME_NAME } from "../ui/site.js";

keepRoomForLegend();
attachTable(GAME_NAME);
byId("cover-start").onclick = start;
byId("way-out").onclick = (event) => {
  if (!currentRun()) return;
  event.preventDefault();
  askToEnd();
};
command({ end: askToEnd, hint: () => toast(`${t("run-no-hints")} ${currentRun()?.status}`) }, () =>
  Boolean(currentRun()),
);
command({
  rules: () => (topDialog() ? topDialog()?.close() : showDialog("rules")),
});
listen(({ type, from }) => {
  if (type !== "back" || from !== "key" || currentRun() || topDialog()) return false;
  byId("way-out").click();
  return true;
});
byId("cover-start").focus();
resume();
