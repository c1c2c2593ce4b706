// How the outbox sends a race's finish, and what the player is told of it.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call, messageOf } from "../net/api.js";
import { addNews } from "../play/news.js";
import { timeoutOf } from "../play/outbox.js";
import { postMoves } from "./moves.js";

/** @import {Mode} from "../play/outbox.js" */

/** A room's name in the outbox. @param {string} code */
export const playOf = (code) => `rooms/${code}`;

/** @param {string} play */
const codeOf = (play) => play.slice(playOf("").length);

/** @type {Mode<import("./moves.js").Standing>} */
export const race = {
  async send(finish) {
    const { play, number: round, moves, after = 0 } = finish;
    /** @type {import("./moves.js").Post} */
    const post = (body) =>
      call(`/api/rooms/${codeOf(play)}/moves`, { round, ...body }, timeoutOf(finish));
    const reply = await postMoves(post, moves, after);
    // The start of the server's log may be another device's, so that the two do not add up.
    return reply.time_ms === null ? postMoves(post, moves, 0) : reply;
  },

  tell({ play, number: round }, { reply, error, isDelay }, isWatched) {
    const values = { round, code: codeOf(play) };
    if (error && !isDelay) addNews(t("race-finish-refused", { ...values, why: messageOf(error) }));
    else if (reply?.late) addNews(t("race-finish-late", values));
    else if (reply?.too_fast) addNews(t("race-finish-too-fast", values));
    else if (reply && !isWatched)
      addNews(t("race-finish-arrived", { ...values, time: exactTime(reply.time_ms ?? 0) }));
  },
};
