// How the outbox sends a race's finish, and what the player is told of it.

import { t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call, messageOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { addNews } from "../play/news.js";
import { addFinish, timeoutOf } from "../play/outbox.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Reply} from "../net/routes.js" */
/** @import {Mode} from "../play/outbox.js" */

/** @typedef {(body: {after: number, moves: Logged[]}) => Promise<Standing>} Post */
/** @typedef {Reply<"/api/rooms/{code}/moves", "post">} Standing */

/** A room's name in the outbox. @param {string} code */
export const playOf = (code) => `rooms/${code}`;

/** @param {string} play */
const codeOf = (play) => play.slice(playOf("").length);

/**
 * Sends the moves that follow the first `after`, or all of them if the server lacks those.
 * @type {(post: Post, log: Logged[], after: number) => Promise<Standing>}
 */
export const postMoves = (post, log, after) =>
  post({ after, moves: log.slice(after) }).catch((error) => {
    if (!hasCode(error, "missing_moves")) throw error;
    return post({ after: 0, moves: log });
  });

/** The room whose finish was made this instant, and so has waited out no outage. */
let justFinished = "";

/** @type {(code: string, round: number, log: Logged[], after: number, isNew: boolean) => void} */
export function finishRound(code, round, log, after, isNew) {
  if (isNew) justFinished = code;
  addFinish({ mode: "race", play: playOf(code), number: round, moves: [...log], after });
}

/** @type {Mode<Standing>} */
export const race = {
  async send(finish) {
    const { play, number: round, moves, after = 0 } = finish;
    const code = codeOf(play);
    const waited = justFinished !== code;
    justFinished = "";
    /** @type {Post} */
    const post = (body) =>
      call(`/api/rooms/${code}/moves?waited=${waited}`, { round, ...body }, timeoutOf(finish));
    const reply = await postMoves(post, moves, after);
    // The start of the server's log may be another device's, so that the two do not add up.
    return reply.time_ms === null ? postMoves(post, moves, 0) : reply;
  },

  tell(_, { reply, error, isDelay }, isShown) {
    if (error && !isDelay) addNews(t("race-finish-refused", { why: messageOf(error) }));
    else if (!reply || isShown) return;
    else if (reply.late) addNews(t("race-finish-late"));
    else if (reply.too_fast) addNews(t("race-finish-too-fast"));
    else addNews(t("race-finish-arrived", { time: exactTime(reply.time_ms ?? 0) }));
  },
};
