// How the outbox sends the solves of a run, and what the player is told of them.

import { t } from "../core/messages.js";
import { call, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { addNews } from "../play/news.js";
import { timeoutOf } from "../play/outbox.js";

/** @import {UnderWay} from "../net/replies.js" */

/** A run's name in the outbox. @param {number | string} id */
export const playOf = (id) => `runs/${id}`;

/** @type {import("../play/outbox.js").Mode<UnderWay>} */
export const run = {
  send(finish) {
    const { play, number, moves } = finish;
    return call(
      `/api/runs/${play.slice(playOf("").length)}/solve`,
      { number, moves },
      timeoutOf(finish),
    );
  },

  tell({ number }, { error, isDelay }, isShown) {
    if (!error || isDelay) return;
    if (!hasCode(error, "run_over"))
      addNews(t("run-solve-refused", { number, why: messageOf(error) }));
    // The run's own page counts the late ones in its result.
    else if (!isShown) addNews(t("run-solve-late", { number }));
  },
};
