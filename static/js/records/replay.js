// Plays a stored solve back at its own pace. Before one's own finish, that is help.

import { checkedLooks } from "../board/picture.js";
import { openPlayback } from "../board/playback.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { positionAfter } from "../core/position.js";
import { exactTime } from "../core/time.js";
import { loadPuzzle } from "../games/loading.js";
import { call, messageOf } from "../net/api.js";
import { record } from "../solve/store.js";
import { confirmHelp, topDialog } from "../ui/dialogs.js";
import { toast } from "../ui/notices.js";

/** @import {Reply} from "../net/routes.js" */

/** @param {number} solve */
export async function watchReplay(solve) {
  try {
    if ((await call(`/api/solves/${solve}`)).helps && !(await confirmHelp())) return;
    const replay = await call(`/api/solves/${solve}/replay`, {});
    if (replay.assisted)
      record(replay.board, { type: "helped", reference: replay.puzzle.reference });
    await playSolve(replay);
  } catch (error) {
    topDialog()?.close();
    toast(messageOf(error));
  }
}

/** @param {Pick<Reply<"/api/solves/{id}/replay", "post">, "board" | "name" | "time_ms" | "moves">} replay */
export async function playSolve({ board: reference, name, time_ms, moves }) {
  const { game, board } = await loadPuzzle(reference);
  // A drag or an undo changes several cells at one moment, and they make one frame.
  const cuts = [0, ...moves.flatMap(([ms], at) => (ms === moves[at + 1]?.[0] ? [] : at + 1))];
  /** @param {number} index */
  const momentOf = (index) => moves[cuts[index] - 1]?.[0] ?? 0;
  openPlayback({
    title: t("replay-title", { name: isolated(name), time: exactTime(time_ms) }),
    game,
    board,
    length: cuts.length,
    ending: t("replay-done"),
    autoplay: true,
    waitAfter: (index) => momentOf(index + 1) - momentOf(index),
    frameAt(index) {
      const made = moves.slice(0, cuts[index]);
      const looks = checkedLooks(game, board, positionAfter(board, made));
      for (const [, cell] of made.slice(cuts[index - 1])) looks[cell].flags += " pointed";
      return { looks, caption: t("replay-move", { index, count: cuts.length - 1 }) };
    },
  });
}
