// Plays frames on a board of its own, with captions: play, pause, step and back.

import { exactTime } from "../core/time.js";
import { byId, setText } from "../ui/dom.js";
import { readingTime } from "../ui/notices.js";
import { loadStyles } from "../ui/styles.js";
import { Grid } from "./grid.js";
import { ReplayPlayer } from "./player.js";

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

/** @param {Playback} playback */
export async function openPlayback(playback) {
  const { title, game, board, length, frameAt, ending, autoplay = false, waitAfter } = playback;
  await loadStyles("playback");
  const grid = new Grid(byId("playback-board"), board, game.railNumbers(board).length);
  const slider = Object.assign(byId("playback-place", HTMLInputElement), { max: length - 1 });

  const headline = Object.assign(byId("playback-heading"), { ariaLive: waitAfter ? "off" : null });
  /** When each frame of a recording begins. */
  const moments = [0];
  for (let index = 1; index < length; index++) {
    moments.push(moments[index - 1] + (waitAfter?.(index - 1) ?? 0));
  }
  /** The frame on show, how long it has been played, and how long it lasts. */
  let [at, spent, lasts] = [0, 0, 0];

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

  /** @type {(index: number, playing?: boolean) => void} */
  function go(index, playing = false) {
    show(index);
    player.run(playing);
  }

  byId("playback-title").textContent = title;
  const player = new ReplayPlayer("playback", {
    ending,
    nextIn: () => (at === length - 1 ? null : lasts - spent),
    advance(ms) {
      spent += ms;
      if (spent >= lasts) show(at + 1);
      else if (waitAfter) setText(headline, exactTime(moments[at] + spent));
    },
  });
  player.button.onclick = () => {
    if (at === length - 1) player.dialog.close();
    // A caption has been read during the pause, but a recording goes on from where it stopped.
    else if (player.isPlaying || waitAfter) player.run(!player.isPlaying);
    else go(at + 1, true);
  };
  byId("playback-back").onclick = () => go(at - 1);
  byId("playback-step").onclick = () => go(at + 1);
  slider.oninput = () => go(slider.valueAsNumber);

  go(0, autoplay);
}
