// The page that makes a booklet.

import "../ui/site.js";

import { t } from "../core/messages.js";
import { drawPlan, makeAfresh, makePdf, runAlone, showStatus, stopWork } from "../print/booklet.js";
import { form, readAddress } from "../print/form.js";
import { copy } from "../ui/clipboard.js";
import { byId } from "../ui/dom.js";
import { reach } from "../ui/reach.js";

function arrive() {
  stopWork();
  readAddress();
  drawPlan();
}

form.oninput = drawPlan;
form.onsubmit = (event) => {
  event.preventDefault();
  runAlone(makePdf);
};
byId("stop").onclick = stopWork;
byId("afresh").onclick = () =>
  runAlone((signal) => makeAfresh(signal).then(() => showStatus(t("print-made-afresh"))));
byId("copy-link").onclick = async () => {
  const link = (await reach()).origin + location.pathname + location.hash;
  showStatus((await copy(link)) ? t("share-link-copied") : t("print-not-copied"));
};
addEventListener("hashchange", arrive);
addEventListener("online", drawPlan);
arrive();
