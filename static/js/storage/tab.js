// What one tab keeps from page to page. If its storage is blocked, nothing is kept.

/** @param {string} key */
export function takeFromTab(key) {
  try {
    const text = sessionStorage.getItem(`yakazu.${key}`);
    sessionStorage.removeItem(`yakazu.${key}`);
    return text;
  } catch {
    return null;
  }
}

/** @type {(key: string, text: string) => void} */
export function keepInTab(key, text) {
  try {
    sessionStorage.setItem(`yakazu.${key}`, text);
  } catch {
    // The next page does without it.
  }
}
