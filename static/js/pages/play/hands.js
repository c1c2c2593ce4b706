// Decides where an action goes while no dialog is open: to the rail, the slip, or the table.

import { listen } from "../../core/actions.js";
import { attachPointer } from "../../input/pointer.js";
import { steer, work } from "../../input/steering.js";
import { openDialog } from "../../view/dialogs.js";
import { buttonsFor, byId, setText } from "../../view/dom.js";
import { announce } from "../../view/notices.js";
import { slipHasFocus } from "../../view/slip.js";
import { Zoom } from "../../view/zoom.js";

/** @import {Action} from "../../core/actions.js" */
/** @import {Desk} from "./desk.js" */

const ZOOM_STEP = 1.3;

/** The actions that a dialog understands. The others must not reach the game behind it. */
const FOR_DIALOGS = ["step", "primary", "secondary", "back", "controls"];

/** @param {Desk} desk */
export function attachHands(desk) {
  const { grid, rail, table, game, board } = desk;
  const zoom = new Zoom(byId("stage"), grid, drawZoom);

  /** @param {Action} action */
  function route(action) {
    const { type, from } = action;
    const focused = document.activeElement;
    const onControl = focused !== document.body && !grid.element.contains(focused);
    if (type === "back") leave();
    else if (type === "fit") zoom.toggle();
    else if (type === "zoomIn" || type === "zoomOut")
      zoom.scale(type === "zoomIn" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (type === "step" && rail.hasFocus) rail.step(action);
    else if (type === "step" && slipHasFocus() && action.dx) steer(action, byId("slip"));
    else if (["primary", "secondary"].includes(type) && onControl)
      return from === "pad" && Boolean(work());
    else return play(action);
    return true;
  }

  function leave() {
    if (rail.hasFocus) grid.focus();
    else if (desk.aside?.looks || (desk.aside && slipHasFocus())) desk.show(null);
    else if (slipHasFocus()) grid.focus();
    else byId("to-atlas").click();
  }

  /** @param {Action} action */
  function play(action) {
    const { pencil } = table;
    /** @type {ReturnType<typeof table.act>} */
    let outcome = null;
    desk.hovered = -1;
    desk.change(() => (outcome = table.act(action))?.moved);
    if (!outcome) return false;
    const { toRail } = outcome;
    // Keys may stay on a tool, or on the rail while noting, to press it again.
    const stays =
      action.from !== "pointer" &&
      (action.type === "digit" ? pencil && rail.hasFocus : action.type !== "step");
    if (toRail) rail.focus(toRail);
    else if (!openDialog() && (!stays || document.activeElement === document.body))
      grid.focus(action.from === "pointer");
    if (table.pencil !== pencil)
      announce(
        `${buttonsFor("mode")[0].innerText} ${table.pencil || !rail.buttons.length ? "on" : "off"}`,
      );
    return true;
  }

  listen((action) => {
    if (!openDialog()) return route(action);
    const closes = action.from === "pad" && ["tools", "rules"].includes(action.type);
    if (closes) openDialog()?.close();
    return !FOR_DIALOGS.includes(action.type);
  });

  attachPointer({
    grid,
    zoom,
    paints: game.paints,
    onHold(press) {
      desk.preview = press && table.preview(press);
      desk.draw();
    },
    onHover(cell) {
      const hovered = game.paints && board.givens[cell] ? cell : -1;
      if (hovered === desk.hovered) return;
      desk.hovered = hovered;
      desk.draw();
    },
  });
}

/** @param {Zoom} zoom */
function drawZoom({ useful, zoomed }) {
  for (const button of buttonsFor("fit")) button.hidden = !useful;
  setText(byId("zoom").lastElementChild ?? byId("zoom"), zoomed ? "Fit" : "Zoom");
}
