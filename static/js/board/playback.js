// Plays frames on a board of its own, with captions: play, pause, step and back.

import { t } from "../core/messages.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";
import { exactTime, loadStyles } from "../ui/lists.js";
import { Grid } from "./grid.js";
import { readingTime } from "../ui/notices.js";

/** @import {Board} from "../core/board.js" */
/** @import {Game, Look} from "../games/game.js" */

/** @typedef {{looks: Look[], heading?: string, caption: string}} Frame */

/**
 * @typedef {object} Playback
 * @property {string} title
 * @property {Game} game
 * @property {Board} board
 * @property {number} length
 * @property {(index: number) => Frame} frameAt
 * @property {string} ending what the main button says at the last frame, where it closes the dialog
 * @property {boolean} [autoplay]
 * @property {(index: number) => number} [waitAfter] the time to the next frame of a recording, whose
 *   heading is a running clock. Other frames stay as long as their captions take to read.
 */

const TICK_MS = 50;

/** @param {Playback} playback */
export async function openPlayback({
  title,
  game,
  board,
  length,
  frameAt,
  ending,
  autoplay = false,
  waitAfter,
}) {
  await loadStyles("playback");
  const grid = new Grid(byId("playback-board"), board, game.railNumbers(board).length);
  const slider = Object.assign(byId("playback-place", HTMLInputElement), { max: length - 1 });
  const play = byId("playback-play");
  const speed = byId("playback-speed", HTMLSelectElement);
  const headline = Object.assign(byId("playback-heading"), { ariaLive: waitAfter ? "off" : null });
  /** When each frame of a recording begins. */
  const moments = [0];
  for (let index = 1; index < length; index++) {
    moments.push(moments[index - 1] + (waitAfter?.(index - 1) ?? 0));
  }
  /** The frame on show, how long it has been played, and how long it lasts. */
  let [at, spent, lasts] = [0, 0, 0];
  let timer = 0;

  /** @param {number} index */
  function show(index) {
    at = Math.max(0, Math.min(length - 1, index));
    const { looks, heading = "", caption } = frameAt(at);
    [spent, lasts] = [0, waitAfter?.(at) ?? readingTime(caption)];
    grid.draw(looks);
    setText(headline, waitAfter ? exactTime(moments[at]) : heading);
    setText(byId("playback-caption"), caption);
    slider.valueAsNumber = at;
    byId("playback-back").ariaDisabled = String(!at);
    byId("playback-step").ariaDisabled = String(at === length - 1);
  }

  /** @param {boolean} playing */
  function run(playing) {
    const last = at === length - 1;
    setText(play, last ? ending : playing ? t("playback-button-pause") : t("playback-button-play"));
    clearTimeout(timer);
    const wait = Math.min(TICK_MS, (lasts - spent) / Number(speed.value));
    timer = playing && !last ? setTimeout(tick, wait, performance.now()) : 0;
  }

  /** @param {number} since */
  function tick(since) {
    spent += (performance.now() - since) * Number(speed.value);
    if (spent >= lasts) show(at + 1);
    else if (waitAfter) setText(headline, exactTime(moments[at] + spent));
    run(true);
  }

  /** @type {(index: number, playing?: boolean) => void} */
  function go(index, playing = false) {
    show(index);
    run(playing);
  }

  byId("playback-title").textContent = title;
  const dialog = showDialog("playback");
  play.onclick = () => {
    if (at === length - 1) dialog.close();
    // A caption has been read during the pause, but a recording goes on from where it stopped.
    else if (timer || waitAfter) run(!timer);
    else go(at + 1, true);
  };
  byId("playback-back").onclick = () => go(at - 1);
  byId("playback-step").onclick = () => go(at + 1);
  slider.oninput = () => go(slider.valueAsNumber);
  dialog.onclose = () => clearTimeout(timer);
  go(0, autoplay);
}
