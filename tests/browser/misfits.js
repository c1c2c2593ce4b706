// Finds text that is cut off, spills out of its button, or runs into other text. It measures each
// line of text on the page, or in the modal dialog if one is open. test_text_fits.py runs it.

/* global document, self, innerHeight, scrollY, getComputedStyle */
/* global NodeFilter, OffscreenCanvas, Range */

/** The text of a player's name or a group's title may end in an ellipsis. */
const MAY_BE_SHORTENED = "bdi, [dir=auto]";
/** Text must stay inside these, though nothing clips it. */
const HOLDERS = "button, .button, .choice span, .chart-card, .volume, .state, th, td, dialog";
/** These lie over the page on purpose, so only text within one can overlap. */
const LAYERS = "dialog, .toast, .news, .puzzle-cover, .message-bar";
/** Nobody would think of scrolling a lower box. */
const LEAST_SCROLLER_PX = 80;
const SLACK_PX = 1.5;
/** The least gap between the words of two boxes on one line. */
const GAP_PX = 2;

const styleOf = (element) => getComputedStyle(element);
const wordsOf = (text) => `“${text.trim().replace(/\s+/g, " ").slice(0, 48)}”`;
const nameOf = ({ localName, id, classList }) =>
  id ? `#${id}` : [localName, ...classList].slice(0, 2).join(".");

function* lineage(element) {
  for (let each = element; each; each = each.parentElement) {
    yield each;
    if (each.matches(":modal")) return;
  }
}

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
  !element.closest("textarea, select, noscript") &&
  ![...lineage(element)].some((each) => styleOf(each).clipPath === "inset(50%)");

/** The middle of a line, where the ink is. A line's whole box overlaps its neighbours' anyway. */
function inkOf({ left, right, top, bottom }, size) {
  const middle = (top + bottom) / 2;
  return { left, right, top: middle - size * 0.33, bottom: middle + size * 0.33 };
}

function linesIn(root) {
  const [lines, range] = [[], new Range()];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const size = parseFloat(styleOf(element).fontSize);
    range.setStart(node, node.data.search(/\S/));
    range.setEnd(node, node.data.trimEnd().length);
    for (const box of range.getClientRects())
      if (size && box.width) lines.push({ node, element, ink: inkOf(box, size) });
  }
  return lines;
}

const AXES = [
  ["overflowX", "left", "right"],
  ["overflowY", "top", "bottom"],
];

/** What cuts this line short, if anything. It also trims the line to the part that shows. */
function cutBy({ element, ink }, width) {
  let culprit;
  for (const [overflow, low, high] of AXES) {
    const leaves = (box) => ink[low] < box[low] - SLACK_PX || ink[high] > box[high] + SLACK_PX;
    let [isExcused, isFixed] = [false, false];
    for (const each of lineage(element)) {
      if (each === document.body) break;
      const style = styleOf(each);
      const clips = style[overflow] !== "visible" && style.display !== "inline";
      if (clips || each.matches(HOLDERS)) {
        const box = each.getBoundingClientRect();
        const isName = style.textOverflow === "ellipsis" && element.closest(MAY_BE_SHORTENED);
        const scrolls = /auto|scroll/.test(style[overflow]);
        const mayScroll = low === "top" ? box.height >= LEAST_SCROLLER_PX : !each.matches("dialog");
        isExcused ||= Boolean(isName) || (scrolls && mayScroll);
        if (!isExcused && leaves(box)) culprit ??= nameOf(each);
        if (clips)
          [ink[low], ink[high]] = [Math.max(ink[low], box[low]), Math.min(ink[high], box[high])];
      }
      if ((isFixed = style.position === "fixed")) break;
    }
    const isPinned = isFixed || /hidden|clip/.test(styleOf(document.body).overflowY);
    const bottom = isPinned ? innerHeight : Infinity;
    const screen = { left: 0, right: width, top: isPinned ? 0 : -scrollY, bottom };
    if (!isExcused && leaves(screen)) culprit ??= "the screen";
  }
  return culprit;
}

const blockOf = (element) =>
  [...lineage(element)].find((each) => !["inline", "contents"].includes(styleOf(each).display));

function collisions(lines) {
  const shown = lines.filter(({ ink }) => ink.right > ink.left && ink.bottom > ink.top);
  shown.sort((a, b) => a.ink.top - b.ink.top);
  const found = [];
  shown.forEach((one, at) => {
    for (const other of shown.slice(at + 1)) {
      if (other.ink.top >= one.ink.bottom) break;
      // A line that ends in an ellipsis is reported twice.
      if (one.node === other.node && one.ink.top === other.ink.top) continue;
      const gap = Math.max(one.ink.left - other.ink.right, other.ink.left - one.ink.right);
      if (gap >= GAP_PX || one.element.closest(LAYERS) !== other.element.closest(LAYERS)) continue;
      const areApart = blockOf(one.element) !== blockOf(other.element);
      // The notes of a cell are set tight on purpose.
      const isInBoard = one.element.closest(".board") && other.element.closest(".board");
      if (gap < -SLACK_PX || (areApart && !isInBoard))
        found.push(`${wordsOf(one.node.data)} runs into ${wordsOf(other.node.data)}`);
    }
  });
  return found;
}

/** A field's placeholder and a list's chosen option are no text nodes, so they are measured apart. */
function cutInFields(root) {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  return [...root.querySelectorAll("input:placeholder-shown, select")].flatMap((field) => {
    if (!field.checkVisibility({ visibilityProperty: true })) return [];
    const { fontSize, fontFamily, paddingLeft, paddingRight } = styleOf(field);
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const arrow = field.matches("select") ? 16 : 0;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    pen.font = `${fontSize} ${fontFamily}`;
    const isCut = pen.measureText(text).width > room + SLACK_PX;
    return isCut ? `${wordsOf(text)} is cut off by ${nameOf(field)}` : [];
  });
}

/** A phone widens a page that overflows, so the screen's own width has to be given. */
self.misfits = (width) => {
  const root = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const lines = linesIn(root);
  const cut = lines.flatMap((line) => {
    const culprit = cutBy(line, width);
    return culprit ? `${wordsOf(line.node.data)} is cut off by ${culprit}` : [];
  });
  return [...new Set([...cut, ...collisions(lines), ...cutInFields(root)])];
};
