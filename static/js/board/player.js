// Plays a replay: the button NAME-play starts and stops it, at the speed that NAME-speed gives.

import { t } from "../core/messages.js";
import { showDialog } from "../ui/dialogs.js";
import { byId, setText } from "../ui/dom.js";

const TICK_MS = 50;

/**
 * @typedef {object} Recording
 * @property {(ms: number) => void} advance
 * @property {() => number | null} nextIn the ms to a change that must be drawn; null at the end
 * @property {string} [ending] what the button says at the end
 */

export class ReplayPlayer {
  #timer = 0;

  /**
   * Opens the dialog of this name.
   * @param {string} name
   * @param {Recording} recording
   */
  constructor(name, recording) {
    this.recording = recording;
    this.button = byId(`${name}-play`);
    this.speed = byId(`${name}-speed`, HTMLSelectElement);
    this.dialog = showDialog(name);
    this.dialog.onclose = () => clearTimeout(this.#timer);
  }

  get isPlaying() {
    return Boolean(this.#timer);
  }

  /** Call it after each jump, too. @param {boolean} playing */
  run(playing) {
    const { advance, nextIn, ending = t("playback-button-play") } = this.recording;
    const [left, since, speed] = [nextIn(), performance.now(), Number(this.speed.value)];
    const tick = () => {
      advance((performance.now() - since) * speed);
      this.run(true);
    };
    clearTimeout(this.#timer);
    this.#timer = playing && left !== null ? setTimeout(tick, Math.min(TICK_MS, left / speed)) : 0;
    const label = playing ? t("playback-button-pause") : t("playback-button-play");
    setText(this.button, left === null ? ending : label);
  }
}
