// Tells the next page that the player has already asked to start its puzzle. This is not in the
// address, since a copied link must never start anyone's clock.

const KEY = "yakazu.start";

/** @param {string} reference */
export function askToStartAtOnce(reference) {
  try {
    sessionStorage.setItem(KEY, reference);
  } catch {
    // The next page shows its cover instead.
  }
}

/** @param {string} reference */
export function takeStartAtOnce(reference) {
  try {
    const asked = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return asked === reference;
  } catch {
    return false;
  }
}
