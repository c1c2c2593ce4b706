// "Watch how to play": a script of actions, played on a real state that has no clock.

import { openPlayback } from "../board/playback.js";
import { flagViolations } from "../core/flags.js";
import { GameState } from "../core/game-state.js";
import { t } from "../core/messages.js";
import { loadGame } from "../games/game.js";
import { loadDemonstration } from "../games/loading.js";
import { DEFAULTS } from "../storage/settings.js";

/** @param {string} name */
export async function demonstrate(name) {
  const [game, { id, script }] = await Promise.all([loadGame(name), loadDemonstration(name)]);
  const state = new GameState(game, game.readBoard(id), DEFAULTS, () => 0);
  const frames = script.map(({ say, actions = [] }) => {
    for (const action of actions) state.act(action);
    const looks = game.looks({ ...state.scene, cursor: actions.length ? state.cursor : -1 });
    flagViolations(looks, game, state.verdict().violations);
    if (actions.length) looks[state.cursor].flags += " pointed";
    return { looks, caption: say };
  });
  await openPlayback({
    title: t("demonstration-title", { game: game.title }),
    game,
    board: state.board,
    length: frames.length,
    frameAt: (index) => frames[index],
    ending: t("demonstration-close"),
    autoplay: true,
  });
}
