// An attempt's clock, which never pauses. Neither of the browser's clocks is enough alone: the
// monotonic one may stop in sleep, and the wall clock may be changed. This runs on the monotonic
// one and reports drift between the two, so that the caller can ask the server.

const TOLERANCE_MS = 2000;

export class Clock {
  #elapsed = 0;
  #monotonic = 0;
  #wall = 0;

  /** @param {number} elapsed */
  constructor(elapsed) {
    this.set(elapsed);
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.#elapsed = elapsed;
    this.#monotonic = performance.now();
    this.#wall = Date.now();
  }

  get elapsed() {
    return Math.round(this.#elapsed + performance.now() - this.#monotonic);
  }

  /** How far the wall clock has gained since this was last asked, or 0 if the two agree. */
  takeDrift() {
    const drift = Date.now() - this.#wall - (performance.now() - this.#monotonic);
    if (Math.abs(drift) < TOLERANCE_MS) return 0;
    this.set(this.elapsed);
    return drift;
  }
}

/**
 * "4:07" or "1:04:07", with tenths if asked.
 * @param {number} ms
 */
export function timeText(ms, tenths = false) {
  /** @param {number} part */
  const two = (part) => String(part % 60).padStart(2, "0");
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${head}:${two(seconds)}${tenths ? `.${Math.floor(ms / 100) % 10}` : ""}`;
}
