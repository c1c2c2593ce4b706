// Text comes from the catalogue in locales/. `make bundle` gathers the messages that the scripts
// name, and the page's language is passed to `addMessages` before any module runs.

/** @typedef {string | (string | [name: string] | [name: string, variants: Variants, fallback: string])[]} Pattern */
/** @typedef {{[variant: string]: Pattern}} Variants */

/** The tag to give to Intl. */
export let language = "en-GB";
/** @type {Record<string, Pattern>} */
const patterns = {};

/** @type {(tag: string, more: Record<string, Pattern>) => void} */
export function addMessages(tag, more) {
  language = tag;
  Object.assign(patterns, more);
}

/**
 * A message's text. An array among the values reads "1, 2 and 4".
 * @type {(key: string, values?: Record<string, unknown>) => string}
 */
export const t = (key, values = {}) => fill(patterns[key], values).join("");

/**
 * A message in pieces, for one whose values include elements, such as a name in <bdi>.
 * @type {(key: string, values: Record<string, unknown>) => (string | Node)[]}
 */
export const rich = (key, values) => fill(patterns[key], values);

/** @type {(pattern: Pattern, values: Record<string, any>) => any[]} */
function fill(pattern, values) {
  if (typeof pattern === "string") return [pattern];
  return pattern.flatMap((part) => {
    if (typeof part === "string") return part;
    const [name, variants, fallback = ""] = part;
    const value = values[name];
    if (variants)
      return fill(variants[value] ?? variants[plural(value)] ?? variants[fallback], values);
    if (Array.isArray(value)) return new Intl.ListFormat(language).format(value.map(String));
    return typeof value === "object" ? value : String(value);
  });
}

/** @type {Intl.PluralRules | undefined} */
let pluralRules;

/** @param {unknown} value */
const plural = (value) =>
  typeof value === "number" ? (pluralRules ??= new Intl.PluralRules(language)).select(value) : "";
