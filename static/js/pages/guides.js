// The rules and the technique guide, whose boards are drawn from the engine's own steps.

import { Grid } from "../board/grid.js";
import { looksOf } from "../board/picture.js";
import { blank } from "../core/position.js";
import { loadGame } from "../games/game.js";
import { all } from "../ui/dom.js";
import { GAME_NAME } from "../ui/site.js";

for (const element of all("div[data-lesson]")) {
  const game = await loadGame(GAME_NAME);
  const { id, entries, step } = JSON.parse(String(element.dataset.lesson));
  const board = game.readBoard(id);
  const grid = new Grid(element, board, game.railNumbers(board).length);
  grid.draw(looksOf(game, board, { ...blank(board), entries }, step));
}
