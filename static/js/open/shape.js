// A small picture of a board: its walls and where its numbers are, but not the numbers.

import { makeSvg } from "../ui/parts.js";

/** @param {{size: string, shape: string}} puzzle */
export function shapePicture({ size, shape }) {
  const [width, height] = size.split("x").map(Number);
  const outline = `M0 0h${width}v${height}h-${width}z`;
  let [lines, walls, numbers] = ["", "", ""];
  for (let x = 1; x < width; x++) lines += `M${x} 0v${height}`;
  for (let y = 1; y < height; y++) lines += `M0 ${y}h${width}`;
  [...shape].forEach((kind, cell) => {
    const corner = `M${cell % width} ${Math.floor(cell / width)}`;
    if (kind === "#") walls += `${corner}h1v1h-1z`;
    if (kind === "o") numbers += `${corner}m.5 .5h0`;
  });
  const viewBox = `-.1 -.1 ${width + 0.2} ${height + 0.2}`;
  const picture = makeSvg("svg", { class: "shape", viewBox, "aria-hidden": "true" });
  for (const [name, d] of Object.entries({ outline, lines, walls, numbers }))
    picture.append(makeSvg("path", { class: `shape-${name}`, d }));
  return picture;
}
