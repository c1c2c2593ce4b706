// What the server understood: one puzzle, readings to choose between, or a list.

import { t } from "../core/messages.js";
import { sizeText } from "../core/reference.js";
import { ROOT, call } from "../net/api.js";
import { fragmentListing } from "../print/link.js";
import { byId, make } from "../ui/dom.js";
import { linkButton, setShown } from "../ui/parts.js";
import { showAccount } from "./account.js";
import { shapePicture } from "./shape.js";

/** @import {Found} from "../net/replies.js" */
/** @import {Reply} from "../net/routes.js" */

const MOST_JUDGED = 40;
const MOST_IN_SET = 20;
const MOST_IN_BOOKLET = 200;
const MOST_CELLS_IN_BOOKLET = 50_000;

const play = byId("found-play", HTMLAnchorElement);
const mend = byId("found-mend", HTMLAnchorElement);
const first = byId("found-first", HTMLInputElement);

/** @param {string} game */
const titleOf = (game) => t("game-display-name", { game });

/** @param {Found} puzzle */
const nameOf = ({ game, size }) =>
  t("open-box-name", { game: titleOf(game), size: sizeText(size) });

/** @param {Found} puzzle */
function editorPath({ game, reference, heading }) {
  const title = heading ? `&title=${encodeURIComponent(heading)}` : "";
  return `/${game}/editor#board=${reference.split("/")[1]}${title}`;
}

export function showForm() {
  setShown({ found: false, "open-ways": true });
}

/**
 * @param {Found[]} puzzles
 * @param {Reply<"/api/open/preview", "post">["doubt"]} doubt
 * @param {Reply<"/api/open/preview", "post">["parts"]} parts
 */
export function showFound(puzzles, doubt, parts) {
  const kind = doubt ? "choices" : puzzles.length > 1 ? "list" : "one";
  const titles = {
    one: t("open-box-one"),
    choices: t("open-box-which"),
    list: t("open-box-several", { count: puzzles.length }),
  };
  byId("found-title").textContent = titles[kind];
  // Two pictures say it better than the server's advice on editing the text.
  byId("found-note").textContent = doubt && puzzles.length === 1 ? doubt.message : "";
  byId("found-puzzles").className = `found-${kind}`;
  const draw = { one, choices: choice, list: entry }[kind];
  mend.hidden = true;
  byId("found-puzzles").replaceChildren(...puzzles.map(draw));
  showAccount(parts);
  byId("found-uses").hidden = kind !== "list";
  play.hidden = kind !== "one";
  if (kind === "list") {
    /** @type {Set<Found>} */
    const flawed = new Set();
    const redraw = offerUses(puzzles, flawed);
    markFlawed(puzzles, (puzzle) => (flawed.add(puzzle), redraw()));
  }
  setShown({ found: true, "open-ways": false });
  byId("found-title").focus();
}

/** @param {Found} puzzle */
function one(puzzle) {
  const verdict = make("span", { role: "status" });
  const lines = [
    puzzle.heading && nameOf(puzzle),
    puzzle.kind !== "board" && puzzle.caption,
    puzzle.challenge && t("open-box-challenge"),
    puzzle.marked && t("open-box-marked"),
  ].flatMap((line) => (line ? make("span", {}, line) : []));
  Object.assign(play, { href: ROOT + puzzle.path, textContent: t("open-box-play") });
  play.classList.add("primary");
  judge(puzzle, verdict).then((isFlawed) => {
    if (!isFlawed || !verdict.isConnected) return;
    verdict.append(" ", t("open-box-check-copy"));
    play.textContent = t("open-box-play-anyway");
    play.classList.remove("primary");
    Object.assign(mend, { href: ROOT + editorPath(puzzle), hidden: false });
  });
  const about = make(
    "p",
    {},
    make("strong", {}, puzzle.heading ?? nameOf(puzzle)),
    ...lines,
    verdict,
  );
  return make("div", {}, shapePicture(puzzle), about);
}

/** @param {Found} puzzle */
function choice(puzzle) {
  const verdict = make("span");
  judge(puzzle, verdict);
  const parts = [shapePicture(puzzle), make("strong", {}, nameOf(puzzle)), " ", verdict];
  const onclick = () => location.assign(ROOT + puzzle.path);
  return make("button", { type: "button", onclick }, ...parts);
}

/** @type {(puzzle: Found, at: number) => HTMLElement} */
function entry(puzzle, at) {
  const title = puzzle.heading ?? t("open-box-numbered", { number: at + 1 });
  const name = make("strong", { title }, title);
  const parts = [shapePicture(puzzle), name, " ", make("span", {}, nameOf(puzzle))];
  return linkButton(puzzle.path, ...parts);
}

/**
 * One at a time, and only the first, to spare the server's solvers.
 * @type {(puzzles: Found[], onFlawed: (puzzle: Found) => void) => Promise<void>}
 */
async function markFlawed(puzzles, onFlawed) {
  const entries = [...byId("found-puzzles").children].slice(0, MOST_JUDGED);
  for (const [at, entry] of entries.entries()) {
    const verdict = make("span");
    if (!entry.isConnected || !(await judge(puzzles[at], verdict))) continue;
    entry.append(" ", verdict, " ", make("span", {}, t("open-box-mend")));
    entry.setAttribute("href", ROOT + editorPath(puzzles[at]));
    if (entry.isConnected) onFlawed(puzzles[at]);
  }
}

/**
 * Says how many solutions a board has. Any other kind of puzzle is known to have one.
 * @type {(puzzle: Found, line: HTMLElement) => Promise<boolean>} whether it has none or several
 */
async function judge({ kind, reference }, line) {
  if (kind !== "board") return false;
  line.textContent = t("open-box-counting");
  const asked = call(`/api/attempts?puzzle=${encodeURIComponent(reference)}`);
  const solutions = (await asked.catch(() => null))?.solutions ?? -1;
  const isFlawed = solutions === 0 || solutions === 2;
  const verdict = ["none", "one", "several"][solutions] ?? "unknown";
  line.textContent = t("open-box-solutions", { kind: verdict });
  line.classList.toggle("flawed", isFlawed);
  return isFlawed;
}

/** As many of the first as a booklet holds. @param {Found[]} puzzles */
function bookletOf(puzzles) {
  let cells = 0;
  return puzzles.slice(0, MOST_IN_BOOKLET).filter(({ size }) => {
    const [width, height] = size.split("x").map(Number);
    return (cells += width * height) <= MOST_CELLS_IN_BOOKLET;
  });
}

/**
 * A booklet is of one game.
 * @type {(puzzles: Found[], flawed: Set<Found>) => () => void} draws it again
 */
function offerUses(puzzles, flawed) {
  function draw() {
    const from = puzzles.slice(Math.min(Math.max(Number(first.value), 1), puzzles.length) - 1);
    const rest = from.filter((puzzle) => !flawed.has(puzzle));
    const games = [...new Set(rest.map(({ game }) => game))];
    const books = games.map((game) => rest.filter((each) => each.game === game));
    byId("found-links").replaceChildren(
      linkButton(`/sets${fragmentListing(rest.slice(0, MOST_IN_SET))}`, t("open-box-set")),
      ...games.map((game, at) => {
        const text = t("open-box-booklet", { game: titleOf(game) });
        return linkButton(`/${game}/print${fragmentListing(bookletOf(books[at]))}`, text);
      }),
    );
    const long = books.find((book) => bookletOf(book).length < book.length);
    byId("found-links").hidden = !rest.length;
    byId("found-limits").textContent = [
      rest.length < from.length ? t("open-box-left-out", { count: from.length - rest.length }) : "",
      rest.length > MOST_IN_SET ? t("open-box-set-limit", { most: MOST_IN_SET }) : "",
      long ? t("open-box-booklet-limit", { most: bookletOf(long).length }) : "",
    ].join(" ");
  }
  Object.assign(first, { value: "1", max: puzzles.length, oninput: draw });
  byId("found-from").hidden = puzzles.length <= MOST_IN_SET;
  draw();
  return draw;
}
