// How the outbox sends a rated finish. Every page loads this, so the rest is left to the rated page.

import { t } from "../core/messages.js";
import { call, messageOf } from "../net/api.js";
import { addNews } from "../play/news.js";
import { timeoutOf } from "../play/outbox.js";

/** A rated board's name in the outbox is its attempt's id. @type {import("../play/outbox.js").Mode<import("../net/replies.js").Finished>} */
export const rated = {
  async send(finish) {
    const { play, moves } = finish;
    const reply = await call(`/api/attempts/${play}/finish`, { moves }, timeoutOf(finish));
    if (!reply.lists_solves || !reply.player || !reply.claimable) return reply;
    // The finish stands even if its claim fails, and the result then offers the form.
    return call(`/api/attempts/${play}/claim`, {}, timeoutOf(finish)).catch(() => reply);
  },

  tell(_, { reply, error, isDelay }, isShown) {
    if (isShown || isDelay) return;
    if (reply || error) addNews(error ? messageOf(error) : t("rated-sent"));
  },
};
