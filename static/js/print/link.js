// A booklet's link, which describes it wholly. Every part may be left out.
//
//   #puzzles=REFERENCES   one to a line         &perPage=4  &paper=letter  &solutions=1
//   #puzzles=…&titles=…   one to a line, in the same order; an empty line for none
//   #puzzles=…&set=ID     their links open them within that set
//   #charts=1-12
//   ?puzzle=REFERENCE

/**
 * @typedef {object} Order
 * @property {string[]} puzzles
 * @property {string[]} titles one for each puzzle, which may be empty
 * @property {string} set the id or code of the set that the puzzles are from, or empty
 * @property {string[]} charts the first and the last, or nothing
 * @property {string} perPage
 * @property {string} paper
 * @property {boolean} solutions
 */

/** @type {(address: {search: string, hash: string}) => Order} */
export function readLink({ search, hash }) {
  const fields = fieldsIn(hash);
  const listed = fields.get("puzzles") ?? new URLSearchParams(search).get("puzzle") ?? "";
  const puzzles = listed.split(/\r?\n/).filter((line) => line.trim());
  const titles = (fields.get("titles") ?? "").split(/\r?\n/);
  return {
    puzzles,
    titles: puzzles.map((_, at) => titles[at]?.trim() ?? ""),
    set: fields.get("set") ?? "",
    charts: /^(\d+)-(\d+)$/.exec(fields.get("charts") ?? "")?.slice(1) ?? [],
    perPage: fields.get("perPage") ?? (puzzles.length === 1 ? "1" : ""),
    paper: fields.get("paper") ?? "",
    solutions: fields.get("solutions") === "1",
  };
}

/** @param {Partial<Order>} order */
export function fragmentOf({ puzzles, titles, set, charts, perPage, paper, solutions }) {
  const fields = {
    puzzles: puzzles?.join("\n"),
    titles: titles?.join("\n").trimEnd(),
    set,
    charts: charts?.join("-"),
    perPage,
    paper,
    solutions: solutions ? "1" : "",
  };
  const given = Object.entries(fields).flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return `#${given.join("&")}`;
}

/**
 * How a list of puzzles is handed to the print page, or to the form for a set.
 * @param {{reference: string, heading?: string | null}[]} puzzles
 * @param {{set?: string}} [from] the id or code of the set that they are in
 */
export const fragmentListing = (puzzles, { set } = {}) =>
  fragmentOf({
    puzzles: puzzles.map(({ reference }) => reference),
    titles: puzzles.map(({ heading }) => heading ?? ""),
    set,
  });

/** A seed may hold a plus sign, and a link that is typed by hand may not escape it. @param {string} hash */
const fieldsIn = (hash) => new URLSearchParams(hash.slice(1).replaceAll("+", "%2B"));
