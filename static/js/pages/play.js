// The play page, for the puzzle that its address names.

import { dispatch } from "../core/actions.js";
import { loadGame } from "../games/game.js";
import { referenceInAddress } from "../solve/address.js";
import { showRefusal } from "../solve/cover.js";
import { openPuzzle } from "../solve/page.js";
import { takeFromTab } from "../storage/tab.js";
import { GAME_NAME } from "../ui/site.js";

const game = await loadGame(GAME_NAME);
referenceInAddress().then(async (first) => {
  await openPuzzle(game, first, takeFromTab("start") === first);
  if (takeFromTab("review") === location.href) dispatch({ type: "review" });
}, showRefusal);
