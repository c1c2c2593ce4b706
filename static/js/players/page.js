// A player's public page.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { cardOf, recordsOf } from "./card.js";
import { segmentOf } from "./links.js";

/** @param {string} name */
export async function cardsOfPlayer(name) {
  const { games } = await call(`/api/players/${segmentOf(name)}`);
  return Object.entries(games)
    .filter(([, { listed, best_run }]) => listed || best_run)
    .map(([game, achievements]) => {
      const card = cardOf(game, achievements, [[t("player-listed"), achievements.listed]]);
      if (achievements.records) card.append(recordsOf(achievements.latest_records));
      return card;
    });
}
