// Plays a stored solve back at its own pace. Before one's own finish, that is help.

import { record } from "../solve/store.js";
import { t } from "../core/messages.js";
import { blank, changed } from "../core/position.js";
import { parseReference } from "../core/reference.js";
import { loadGame } from "../games/game.js";
import { call, messageOf } from "../net/api.js";
import { confirmHelp, topDialog } from "../ui/dialogs.js";
import { exactTime } from "../ui/lists.js";
import { toast } from "../ui/notices.js";
import { flagViolations, looksOf } from "../board/looks.js";
import { openPlayback } from "../board/playback.js";

/** @import {Reply} from "../net/routes.js" */

/** @param {number} solve */
export async function watchReplay(solve) {
  try {
    if ((await call(`/api/solves/${solve}`)).helps && !(await confirmHelp())) return;
    const replay = await call(`/api/solves/${solve}/replay`, {});
    if (replay.assisted)
      record(replay.board, { type: "helped", reference: replay.puzzle.reference });
    await play(replay);
  } catch (error) {
    topDialog()?.close();
    toast(messageOf(error));
  }
}

/** @param {Reply<"/api/solves/{id}/replay", "post">} replay */
async function play({ board: reference, name, time_ms, moves }) {
  const { game: gameName = "", id = "" } = parseReference(reference) ?? {};
  const game = await loadGame(gameName);
  const board = game.readBoard(id);
  // A drag or an undo changes several cells at one moment, and they make one frame.
  const cuts = [0, ...moves.flatMap(([ms], at) => (ms === moves[at + 1]?.[0] ? [] : at + 1))];
  /** @param {number} index */
  const momentOf = (index) => moves[cuts[index] - 1]?.[0] ?? 0;
  openPlayback({
    title: t("replay-title", { name: `\u2068${name}\u2069`, time: exactTime(time_ms) }),
    game,
    board,
    length: cuts.length,
    ending: t("replay-done"),
    autoplay: true,
    waitAfter: (index) => momentOf(index + 1) - momentOf(index),
    frameAt(index) {
      const made = moves.slice(0, cuts[index]);
      const position = changed(
        blank(board),
        made.map(([, cell, value]) => [cell, value, 0]),
      );
      const looks = looksOf(game, board, position);
      flagViolations(looks, game, game.violations(board, position.entries));
      for (const [, cell] of made.slice(cuts[index - 1])) looks[cell].flags += " pointed";
      return {
        looks,
        heading: exactTime(momentOf(index)),
        caption: t("replay-move", { index, count: cuts.length - 1 }),
      };
    },
  });
}
