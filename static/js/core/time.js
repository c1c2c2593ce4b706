// A length of time, as text.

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

/** @param {number} ms */
export const exactTime = (ms) => timeText(ms, true);
