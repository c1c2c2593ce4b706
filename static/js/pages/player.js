// A player's public page, one card for each game.

import "../ui/site.js";

import { cardsOfPlayer } from "../players/page.js";
import { copy } from "../ui/clipboard.js";
import { t } from "../core/messages.js";
import { byId } from "../ui/dom.js";
import { fill } from "../ui/lists.js";
import { toast } from "../ui/notices.js";

fill(byId("cards"), () => cardsOfPlayer(byId("player-name").textContent ?? ""));
byId("copy-link").onclick = async () =>
  toast((await copy(location.href)) ? t("share-link-copied") : t("print-not-copied"));
