// A play's clock, which never pauses. It only shows the time: the server's is the one that counts.
// It runs on the browser's monotonic clock, which may stop in sleep, and checks that against the
// wall clock, which may be changed.

const DRIFT_MS = 2000;
/** A reading from the server that is this little behind has only been delayed. */
const DELAY_MS = 1500;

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

  get #drift() {
    return Date.now() - this.#wall - (performance.now() - this.#monotonic);
  }

  /** Takes in a reading from the server. @param {number} elapsed */
  sync(elapsed) {
    // It may be from before a sleep, which it would hide. The server is about to be asked again.
    if (Math.abs(this.#drift) >= DRIFT_MS) return;
    const behind = this.elapsed - elapsed;
    if (behind < 0 || behind > DELAY_MS) this.set(elapsed);
  }

  /**
   * Says whether the browser's two clocks have parted, so that the server should be asked. Until
   * it answers, a gain on the wall clock is taken for sleep.
   */
  hasDrifted() {
    const drift = this.#drift;
    if (Math.abs(drift) < DRIFT_MS) return false;
    this.set(this.elapsed + Math.max(0, drift));
    return true;
  }
}
