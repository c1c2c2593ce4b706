// The projector view of a room or a set.

export const asksForProjector = () => new URLSearchParams(location.search).has("projector");

/** Kept in the address, for a reload or another screen. @type {(page: {isProjector: boolean, draw: () => void}, isOn: boolean) => void} */
export function setProjector(page, isOn) {
  page.isProjector = isOn;
  history.replaceState(history.state, "", location.pathname + (isOn ? "?projector" : ""));
  page.draw();
}
