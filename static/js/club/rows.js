// Redraws a list or a table, and leaves alone the rows that have not changed.

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * A row is built only if its facts are new: there may be 8,000 cells, and one has the focus.
 * @type {(section: HTMLElement, rows: [facts: unknown, build: () => HTMLElement][]) => void}
 */
export function drawRows(section, rows) {
  const before = new Map([...section.children].map((row) => [drawnFrom.get(row), row]));
  const wanted = rows.map(([facts, build]) => {
    const from = JSON.stringify(facts);
    const row = before.get(from) ?? build();
    before.delete(from);
    drawnFrom.set(row, from);
    return row;
  });
  for (const row of before.values()) row.remove();
  wanted.forEach((row, at) => {
    if (section.children[at] !== row) section.insertBefore(row, section.children[at]);
  });
}
