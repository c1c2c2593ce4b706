// One string names a puzzle everywhere. This reads the spellings that the server gives out;
// whatever a player types is read by the server.
//
//   yakazu/17    kurodoko/3x3:a3a2a3a2a    kurodoko/9x6-hard#12345    yakazu/2026-12-25
//   chart        board                     seed                       day
//
//   yakazu/6x6-by-k7m2qxcd
//   signed

/**
 * @typedef {object} Reference
 * @property {"chart" | "board" | "seed" | "day" | "signed"} kind
 * @property {string} text all of it
 * @property {string} game
 * @property {number} [number] of a chart
 * @property {string} [id] of a board
 * @property {string} [size] of a board, a seed or a signed puzzle, such as 9x6
 * @property {string} [level] of a seed, if it has one
 * @property {string} [style] of a seed, if it names a way of dealing in place of its level
 * @property {string} [seed]
 * @property {string} [date] of a day
 * @property {string} [small] if it is the day's small puzzle
 */

const FORMS = /** @type {const} */ ([
  ["chart", /^(?<number>\d+)$/],
  ["day", /^(?<date>\d{4}-\d\d-\d\d)(?:-(?<small>small))?$/],
  ["signed", /^(?<size>\d+x\d+)-by-\w+$/],
  ["board", /^(?<id>(?<size>\d+(?:x\d+)?):.*)$/],
  ["seed", /^(?<size>\d+(?:x\d+)?)(?:-(?<level>[a-z]+))?#(?<seed>.+)$/s],
]);

/** The level of each style. */
const STYLES = new Map([["crux", "expert"]]);

/**
 * @param {string} text
 * @returns {Reference | null}
 */
export function parseReference(text) {
  const [, game, rest] = /^([a-z]+)\/(.+)$/s.exec(text) ?? [];
  for (const [kind, form] of game ? FORMS : []) {
    const parts = form.exec(rest)?.groups;
    if (!parts) continue;
    const level = STYLES.get(parts.level);
    if (level) Object.assign(parts, { style: parts.level, level });
    return { ...parts, kind, text, game, ...(parts.number && { number: Number(parts.number) }) };
  }
  return null;
}

/**
 * The first of these references that is of this kind.
 * @type {(kind: Reference["kind"], texts: string[]) => Reference | undefined}
 */
export const firstOfKind = (kind, texts) =>
  texts.flatMap((text) => parseReference(text) ?? []).find((each) => each.kind === kind);

/**
 * A puzzle's page, from the site's root. It ends in a letter or digit, as chat apps drop trailing
 * punctuation.
 * @param {string} text
 */
export function pagePath(text) {
  const { seed } = parseReference(text) ?? {};
  if (!seed) return `/${text}`;
  const escaped = encodeURIComponent(seed).replace(
    /[^a-z\d]$/i,
    (last) => `%${last.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `/${text.slice(0, -seed.length - 1)}?seed=${escaped}`;
}

/**
 * From the one source of randomness that plain http has too.
 * @param {number} length
 */
export const randomDigits = (length) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (value) => value % 10).join("");

/** 9x6 as it is shown. @param {string} size */
export const sizeText = (size) => size.replace("x", "×");
