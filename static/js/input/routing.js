// Decides where an action goes on a page with a board: to a dialog, the rail, the message bar, the
// zoom or the board itself; and where the focus is afterwards.

import { messageBarHasFocus } from "../board/message-bar.js";
import { Zoom } from "../board/zoom.js";
import { listen } from "../core/actions.js";
import { topDialog } from "../ui/dialogs.js";
import { byId } from "../ui/dom.js";
import { moveFocus, activateFocused } from "./focus.js";
import { attachHeldButtons } from "./held-buttons.js";
import { attachPointer } from "./pointer.js";
import { isSecondKeyPress } from "./second-press.js";

/** @import {Action} from "../core/actions.js" */

/** @typedef {{toRail?: number, staysOnRail?: boolean}} Outcome */

/**
 * @typedef {object} InputTarget
 * @property {import("../board/grid.js").Grid} grid
 * @property {import("../board/rail.js").Rail} rail
 * @property {boolean} paints whether a drag gathers cells; if not, it cancels the press
 * @property {(action: Action) => Outcome | null} act null if the board has no such action
 * @property {() => boolean} [dismiss] closes a hint or ends a selection; false if there is none
 * @property {(press: Action | null, rested?: boolean) => void} [onHold] what a release would do,
 *   and whether a finger has rested long enough to drag instead of panning
 * @property {(cell: number) => void} [onHover] -1 when the mouse leaves
 */

const ZOOM_STEP = 1.3;

/** The actions that a dialog understands. The others must not reach the board behind it. */
const FOR_DIALOGS = ["step", "jump", "primary", "secondary", "back", "controls"];

/** @param {InputTarget} target */
export function attachBoardInput(target) {
  const { grid, rail } = target;
  const zoom = new Zoom(byId("stage"), grid);

  /** @param {Action} action */
  function route(action) {
    const { from } = action;
    const type = action.zooms && zoom.useful ? action.zooms : action.type;
    const focused = document.activeElement;
    const onControl = focused !== document.body && !grid.element.contains(focused);
    const isChoice = type === "primary" || type === "secondary";
    if (type === "back") goBack();
    else if (type === "fit") zoom.toggle();
    else if (type === "zoomIn") zoom.scale(ZOOM_STEP);
    else if (type === "zoomOut") zoom.scale(1 / ZOOM_STEP);
    else if (type === "step" && rail.hasFocus) rail.step(action);
    else if (type === "step" && messageBarHasFocus() && action.dx)
      moveFocus(action, byId("message-bar"));
    else if (onControl && type === "primary" && from === "pad") activateFocused();
    else if (onControl && isChoice) return false;
    else if (!isChoice || !isSecondKeyPress()) return play(action);
    return true;
  }

  function goBack() {
    if (target.dismiss?.()) return;
    if (rail.hasFocus || messageBarHasFocus()) grid.focus();
    else byId("way-out").click();
  }

  /** @param {Action} action */
  function play(action) {
    const outcome = target.act(grid.toBoardStep(action));
    if (!outcome) return false;
    const { type, from } = action;
    // A key may stay on the tool that it pressed, to press it again.
    const onTool = type !== "step" && document.activeElement?.matches(`[data-do="${type}"]`);
    const stays =
      from !== "pointer" && (rail.hasFocus ? type !== "digit" || outcome.staysOnRail : onTool);
    if (outcome.toRail) rail.focus(outcome.toRail);
    else if (!stays && !grid.element.contains(document.activeElement)) grid.focus();
    if (from !== "pointer") grid.reveal();
    return true;
  }

  listen((action) => {
    if (grid.element.hidden) return false;
    const dialog = topDialog();
    if (!dialog) return route(action);
    if (action.from === "pad" && ["tools", "rules"].includes(action.type)) dialog.close();
    return !FOR_DIALOGS.includes(action.type);
  });
  attachPointer(target, zoom);
  attachHeldButtons();
}
