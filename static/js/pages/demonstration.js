// "Watch how to play": a script of actions, played on a real table that has no clock.

import { Table } from "../core/table.js";
import { loadDemonstration, loadGame } from "../games/game.js";
import { DEFAULTS } from "../io/settings.js";
import { flagViolations } from "../view/picture.js";
import { present } from "../view/theatre.js";

/** @param {string} name */
export async function demonstrate(name) {
  const [game, { id, script }] = await Promise.all([loadGame(name), loadDemonstration(name)]);
  const table = new Table(game, game.readBoard(id), DEFAULTS, () => 0);
  const frames = script.map(({ say, actions = [] }) => {
    for (const action of actions) table.act(action);
    const looks = game.looks({ ...table.scene, cursor: actions.length ? table.cursor : -1 });
    flagViolations(looks, game, table.verdict().violations);
    if (actions.length) looks[table.cursor].flags += " pointed";
    return { looks, caption: say };
  });
  present({
    title: `How to play ${game.title}`,
    game,
    board: table.board,
    length: frames.length,
    frameAt: (index) => frames[index],
    ending: "My turn",
    autoplay: true,
  });
}
