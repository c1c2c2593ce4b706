// The play page's tools. Those that few games need are fetched when first wanted.

import { command } from "../core/actions.js";
import { showDialog } from "../ui/dialogs.js";
import { buttonsFor } from "../ui/dom.js";
import { GAME_NAME, whenLoaded } from "../ui/site.js";
import { hasPosition } from "./address.js";
import { signedReference } from "./title.js";

/** @import {PlayPage} from "./page.js" */

const help = () => import("./help.js");
const dialogs = () => import("./dialogs.js").then(({ addDialogs }) => addDialogs());
const sharing = () => dialogs().then(() => import("./sharing.js"));
const records = () => dialogs().then(() => import("./records.js"));
const newGame = () => dialogs().then(() => import("./new-game.js"));
const demonstration = () => dialogs().then(() => import("../lesson/demonstration.js"));

// The cover has these too.
command({
  controls: () => whenLoaded(dialogs(), () => showDialog("controls")),
  demo: () => whenLoaded(demonstration(), (module) => module.demonstrate(GAME_NAME)),
  report: () => whenLoaded(records(), (module) => module.reportPuzzle(String(signedReference))),
});

/** @param {PlayPage} play */
export function attachTools(play) {
  /** The size and level in play, which is what New game deals. */
  function kind() {
    const { width, height } = play.board.session.board;
    const level = play.solve.nameAs("seed")?.level ?? play.solve.attempt.chart?.grade;
    return `${width}x${height}${level ? `-${level}` : ""}`;
  }

  /** @param {string} reference */
  const go = (reference) => play.goTo(reference, true);

  function showTools() {
    const trying = Boolean(play.board.state.history.checkpoint);
    const shown = { keep: trying, goBack: trying, result: Boolean(play.solve.attempt.result) };
    for (const [action, wanted] of Object.entries(shown)) buttonsFor(action)[0].hidden = !wanted;
    showDialog("tools");
  }

  command({
    tools: showTools,
    help: () => showDialog("help"),
    rules: () => whenLoaded(dialogs(), () => showDialog("rules")),
    hint: (action) => whenLoaded(help(), (module) => module.hint(play, action)),
    findMistake: (action) => whenLoaded(help(), (module) => module.findMistake(play, action)),
    walkthrough: () => whenLoaded(dialogs().then(help), (module) => module.walkThrough(play)),
    showSolution: () => whenLoaded(help(), (module) => module.showSolution(play)),
    share: () => whenLoaded(sharing(), (module) => module.share(play)),
    copyIdLink: () => whenLoaded(sharing(), (module) => module.copyLink(play, "id")),
    copySeedLink: () => whenLoaded(sharing(), (module) => module.copyLink(play, "seed")),
    records: () => whenLoaded(records(), (module) => module.showRecords(play)),
    review: () => whenLoaded(records(), (module) => module.showReview(play)),
    deal: () => whenLoaded(newGame(), (module) => module.deal(kind(), go)),
    size: () => whenLoaded(newGame(), (module) => module.chooseSize(kind(), go)),
    enterId: () =>
      whenLoaded(newGame(), (module) =>
        module.enterId(play.game.boardId(play.board.session.board)),
      ),
    enterSeed: () =>
      whenLoaded(newGame(), (module) => {
        const { size, style, seed } = play.solve.nameAs("seed") ?? {};
        module.enterSeed(style ? `${size}-${style}` : kind(), seed);
      }),
  });

  // Fetch them at the first move: after an upgrade, this release's files will be gone.
  const padKeyboard = () => import("../ui/pad-keyboard.js");
  const pack = () => import("./pack.js").then(({ keepFilled }) => keepFilled(play.game.name));
  const first = new AbortController();
  function fetchAll() {
    first.abort();
    Promise.allSettled([help(), sharing(), newGame(), records(), padKeyboard(), pack()]);
  }
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, fetchAll, first);
  addEventListener("hashchange", () => hasPosition() && !play.solve.isClosed && openPosition(play));
}

/** @type {(play: PlayPage, agreed?: boolean) => unknown} */
export const openPosition = (play, agreed) =>
  whenLoaded(sharing(), (module) => module.openPosition(play, agreed));
