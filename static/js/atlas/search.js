// Whether a search finds a chart. Pure.

/** Without case, width or Latin accents, and with a plain apostrophe. @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replaceAll("’", "'")
    .toLowerCase()
    .trim();

/**
 * Digits find the chart of that number. Words find the titles that hold them all.
 * @type {(search: string, number: number, title: string) => boolean}
 */
export function isFound(search, number, title) {
  const wanted = plain(search);
  const digits = wanted.match(/\d+/);
  if (digits) return Number(digits[0]) === number;
  return wanted.split(/\s+/).every((word) => plain(title).includes(word));
}
