// What the play page asks of the device: a screen that stays on, and room for a controller's legend.

import { listen } from "../core/actions.js";
import { make } from "../ui/dom.js";

/** @type {Promise<{release: () => unknown} | null> | null} */
let wakeLock = null;

/** The browser lets go by itself when the page is hidden, so ask again on its return. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted) wakeLock ??= (navigator.wakeLock?.request("screen") ?? playVideo()).catch(() => null);
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** Plain http has no wake lock, but Chromium takes one while a stream is playing in view. */
async function playVideo() {
  const canvas = make("canvas");
  const pen = canvas.getContext("2d");
  const srcObject = canvas.captureStream();
  const video = make("video", { srcObject, muted: true, playsInline: true, ariaHidden: "true" });
  pen?.fillRect(0, 0, 1, 1);
  document.body.append(video);
  video.play().catch(Boolean);
  return { release: () => video.remove() };
}

/** Once the legend has room it keeps it, or a touch would move the board. */
export const keepRoomForLegend = () =>
  listen(({ from }) => {
    if (from === "pad") document.documentElement.classList.add("pad-used");
    return false;
  });
