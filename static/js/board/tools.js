// The tools that every playable board has: restart, checkpoints, colours, and a button for each mode.

import { command } from "../core/actions.js";
import { COLOURS } from "../core/colours.js";
import { t } from "../core/messages.js";
import { blank, difference } from "../core/position.js";
import { confirm } from "../ui/dialogs.js";
import { announce } from "../ui/notices.js";

/** @param {import("./playable-board.js").PlayableBoard} board */
export function attachBoardTools(board) {
  /** @param {boolean} pencil */
  const chooseMode = (pencil) =>
    board.act(board.state.pencil === pencil ? { type: "brush", number: 0 } : { type: "mode" });

  /** @type {Record<string, () => unknown>} */
  const tools = {
    dismiss: () => board.show(null),
    firstMode: () => chooseMode(false),
    secondMode: () => chooseMode(true),
    async restart() {
      const text = t("restart-explained", { timed: board.session.isTimed });
      const isSolved = board.state.verdict().solved;
      if (!isSolved && !(await confirm(t("restart-ask"), text, t("restart-yes")))) return;
      board.change((state) => state.goTo(blank(state.board), 0));
      board.grid.focus();
    },
    checkpoint: () =>
      board.change((state) => {
        const { checkpoints, position } = state.history;
        const latest = checkpoints.at(-1);
        // With nothing entered since the last one, the button switches that one off.
        if (latest && !difference(latest.position, position).length) {
          state.goTo(position, checkpoints.length - 1);
          announce(t("checkpoint-removed"));
        } else {
          state.history.mark();
          announce(latest ? t("checkpoint-marked-again") : t("checkpoint-marked"));
        }
      }),
    keep() {
      board.change((state) => state.goTo(board.position, 0));
      announce(t("checkpoint-kept"));
    },
    goBack: () =>
      board.change((state) => {
        const { checkpoints } = state.history;
        const latest = checkpoints.at(-1);
        if (!latest) return;
        state.goTo(latest.position, checkpoints.length - 1);
        announce(t("checkpoint-returned"));
      }),
  };
  for (const number of [0, ...COLOURS]) {
    tools[`brush${number}`] = () => {
      board.overlay = null;
      board.act({ type: "brush", number });
      board.grid.focus();
    };
  }
  command(tools, () => board.isOpen);
}
