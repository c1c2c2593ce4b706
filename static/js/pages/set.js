// A set's page.

import "../ui/site.js";
import "../club/code-box.js";

import { t } from "../core/messages.js";
import { SetPage } from "../sets/page.js";
import { byId } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const repeats = new URLSearchParams(location.search).get("repeats");
if (repeats !== null) {
  toast(t("set-form-repeats", { count: Number(repeats) || 1 }));
  history.replaceState(history.state, "", location.pathname);
}

new SetPage(String(byId("set").dataset.set));
