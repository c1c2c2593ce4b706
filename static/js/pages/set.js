// A set: follows its document, and hands each one to the page.

import "../ui/site.js";

import { t } from "../core/messages.js";
import { follow } from "../net/follow.js";
import { SetPage, showGone } from "../sets/page.js";
import { byId, setText } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

const id = String(byId("set").dataset.set);
const repeats = new URLSearchParams(location.search).get("repeats");
/** @type {SetPage | undefined} */
let page;

const following = follow(`/api/sets/${encodeURIComponent(id)}`, {
  onChange(set) {
    if (page) page.update(set);
    else page = new SetPage(set, following);
  },
  onGone: (error) => showGone(page?.set.id ?? id, error),
  onTrouble: (error) => setText(byId("connection"), error ? t("set-page-reconnecting") : ""),
});

if (repeats !== null) {
  toast(t("set-form-repeats", { count: Number(repeats) || 1 }));
  history.replaceState(null, "", location.pathname);
}
