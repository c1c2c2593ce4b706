// Other people's times on the play page: the table, and one's own review.

import { recordsOf } from "../records/api.js";
import { partsOfLeaderboard } from "../records/leaderboard.js";
import { partsOfReview } from "../records/review.js";
import { showDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { fill } from "../ui/lists.js";

export { reportPuzzle } from "../records/report.js";

/** @import {PlayPage} from "./page.js" */

/** @param {PlayPage} play */
export function showRecords({ solve }) {
  showDialog("records");
  fill(byId("records"), async () => partsOfLeaderboard(await recordsOf(solve.puzzle)));
}

/** @param {PlayPage} play */
export function showReview({ game, solve, board }) {
  showDialog("review");
  const path = location.pathname + location.search;
  const played = { game, board: board.session.board, puzzle: solve.puzzle, path };
  fill(byId("review"), () => partsOfReview(played));
}
