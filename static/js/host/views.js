// What each view of the host's page holds.

import { isolated } from "../core/isolated.js";
import { rich, t } from "../core/messages.js";
import { exactTime } from "../core/time.js";
import { call } from "../net/api.js";
import { make, playerName } from "../ui/dom.js";
import { emptyNotice } from "../ui/lists.js";
import { fromTemplate } from "../ui/parts.js";
import {
  banButton,
  hideButton,
  hidePuzzleButton,
  playerAddress,
  renameButton,
  restoreButton,
  restorePuzzleButton,
  runButton,
  watchButton,
} from "./rulings.js";
import { momentText, nameText } from "./text.js";

/** @import {Reply} from "../net/routes.js" */
/** @import {Part} from "../ui/parts.js" */
/** @import {Run, SignedPuzzle, Solve} from "./rulings.js" */
/** @typedef {{parts: Part[], more: boolean}} View */

/** @type {(items: Part[], empty: string) => Part[]} */
const listOr = (items, empty) => [items.length ? make("ul", {}, ...items) : emptyNotice(empty)];

/** @type {(text: Part | Part[], details: (string | false | null)[], ...actions: Part[]) => Part} */
const line = (text, details, ...actions) =>
  fromTemplate("line", { text, detail: details.filter(Boolean).join(" · "), actions });

/** @param {string | null} name */
const playerLink = (name) =>
  name ? make("a", { href: playerAddress(name) }, playerName(name)) : t("hosting-no-name");

/** @type {(state: string) => Part} */
const tag = (state) => make("span", { className: `tag ${state}` }, t("hosting-state", { state }));

/** Why it is before the host. @param {Pick<Solve, "reports" | "notes"> & Partial<Solve>} subject */
function concernsOf({ state, reports, notes, signs = [] }) {
  const quotations = notes.map(({ name, note }) =>
    make("p", { className: "quotation" }, playerName(note), " ", make("small", {}, nameText(name))),
  );
  const doubts = signs.map((sign) => t("hosting-sign", { sign }));
  return [
    reports && [tag("reported"), " ", t("hosting-reports", { count: reports }), ...quotations],
    state === "held" && [tag("held"), " ", t("hosting-held")],
    doubts.length && [tag("sign"), " ", doubts.join(" ")],
  ].flatMap((parts) => (parts ? make("li", {}, ...parts) : []));
}

/** @type {(solve: Solve, index: number) => Part} */
const caseOf = (solve, index) =>
  fromTemplate("case", {
    name: [playerLink(solve.name), ...(solve.name ? [renameButton(solve.name, "link")] : [])],
    time: exactTime(solve.time_ms),
    about: `${solve.puzzle} · ${momentText(solve.finished_at)}`,
    concerns: concernsOf(solve),
    actions: [watchButton(solve, index ? "" : "primary"), restoreButton(solve), hideButton(solve)],
  });

/** @param {SignedPuzzle} puzzle */
const puzzleCase = (puzzle) =>
  fromTemplate("case", {
    name: [playerLink(puzzle.name), renameButton(puzzle.name, "link")],
    about: [...puzzleTitle(puzzle), ` · ${momentText(puzzle.signed_at)}`],
    concerns: [
      ...concernsOf(puzzle),
      ...puzzle.old_titles.map((title) =>
        make("li", {}, ...rich("hosting-old-title", { title: playerName(title) })),
      ),
    ],
    actions: [restorePuzzleButton(puzzle), hidePuzzleButton(puzzle)],
  });

/** @param {SignedPuzzle} puzzle */
const puzzleTitle = ({ title }) =>
  rich("hosting-puzzle", { title: make("b", {}, playerName(title)) });

/** @type {(puzzle: SignedPuzzle, title: Part[]) => Part} */
const puzzleLine = (puzzle, title) =>
  line(
    [...title, ...puzzleTitle(puzzle)],
    [momentText(puzzle.signed_at)],
    (puzzle.hidden ? restorePuzzleButton : hidePuzzleButton)(puzzle),
  );

/** @type {(solve: Solve, title: Part[]) => Part} */
function solveLine(solve, title) {
  const { state, time_ms, finished_at } = solve;
  const isOut = state === "hidden" || state === "held";
  const ruling = state === "banned" ? [] : [isOut ? restoreButton(solve) : hideButton(solve)];
  const details = [exactTime(time_ms), momentText(finished_at)];
  return line(title, details, watchButton(solve), ...ruling);
}

/** @type {(run: Run, title: Part[]) => Part} */
const runLine = (run, title) =>
  line(
    title,
    [t("hosting-solved", { count: run.solved }), momentText(run.started_at)],
    runButton(run),
  );

/** @param {Run} run */
const runTitle = ({ game }) => t("run-page-title", { game: t("game-display-name", { game }) });

/** @type {(review: Reply<"/api/host/review">) => View} */
export function reviewView({ puzzles, solves, more }) {
  const cases = [...puzzles.map(puzzleCase), ...solves.map(caseOf)];
  if (cases.length) return { parts: [make("ul", {}, ...cases)], more };
  const calm = [make("h2", {}, t("hosting-calm")), make("p", {}, t("hosting-calm-about"))];
  return { parts: [make("div", { className: "empty calm" }, ...calm)], more };
}

/** @type {(search: string, limit: number) => Promise<View>} */
export async function namesView(search, limit) {
  const text = encodeURIComponent(search);
  const { players, more } = await call(`/api/host/names?search=${text}&limit=${limit}`);
  const lines = players.map((player) => {
    const title = [playerLink(player.name), ...(player.banned ? [" ", tag("banned")] : [])];
    return line(title, [], renameButton(player.name), banButton(player));
  });
  const note = search.trim() ? [] : [make("p", { className: "fine" }, t("hosting-names-about"))];
  return { parts: [...note, ...listOr(lines, t("hosting-names-none"))], more };
}

/** @type {(asked: string, limit: number) => Promise<View>} */
export async function playerView(asked, limit) {
  const name = encodeURIComponent(asked);
  const { player, puzzles, solves, runs, more } = await call(
    `/api/host/results?name=${name}&limit=${limit}`,
  );
  /** @type {(title: string, state: string) => Part[]} */
  const tagged = (title, state) => (state === "listed" ? [title] : [title, " ", tag(state)]);
  const lines = [
    ...puzzles.map((it) => puzzleLine(it, it.hidden ? [tag("hidden"), " "] : [])),
    ...runs.map((run) => runLine(run, tagged(runTitle(run), run.hidden ? "hidden" : "listed"))),
    ...solves.map((solve) => solveLine(solve, tagged(solve.puzzle, solve.state))),
  ];
  const head = make(
    "div",
    { className: "line player" },
    make("h2", {}, playerName(player.name), ...(player.banned ? [" ", tag("banned")] : [])),
    make("div", { className: "line-actions" }, renameButton(player.name), banButton(player)),
  );
  return { parts: [head, ...listOr(lines, t("hosting-results-none"))], more };
}

/** @type {(limit: number) => Promise<View>} */
export async function hiddenView(limit) {
  const { players, puzzles, solves, runs, more } = await call(`/api/host/hidden?limit=${limit}`);
  const lines = [
    ...players.map((it) => line([playerLink(it.name), " ", tag("banned")], [], banButton(it))),
    ...puzzles.map((it) => puzzleLine(it, [playerLink(it.name), " · "])),
    ...solves.map((it) => solveLine(it, [playerLink(it.name), " · ", it.puzzle])),
    ...runs.map((it) => runLine(it, [playerLink(it.name), " · ", runTitle(it)])),
  ];
  return { parts: listOr(lines, t("hosting-hidden-none")), more };
}

/** @param {Reply<"/api/host/history">["actions"][number]} done */
function sentenceFor({ action, forgotten, name, old_name, new_name }) {
  if (old_name && new_name)
    return t("hosting-did-rename", { old: isolated(old_name), name: isolated(new_name) });
  return t("hosting-did", { action, name: forgotten ? t("hosting-forgotten") : nameText(name) });
}

/** @type {(limit: number) => Promise<View>} */
export async function historyView(limit) {
  const { actions, more } = await call(`/api/host/history?limit=${limit}`);
  const lines = actions.map((done) => {
    const byCommand = done.via === "command" && t("hosting-by-command");
    return line(sentenceFor(done), [done.puzzle, momentText(done.at), byCommand]);
  });
  return { parts: [make("ul", {}, ...lines)], more };
}
