// Links going out, and a friend's position coming in.

import { t } from "../core/messages.js";
import { readPosition, writePosition } from "../core/position-link.js";
import { difference } from "../core/position.js";
import { firstOfKind } from "../core/reference.js";
import { exactTime } from "../core/time.js";
import { ROOT, pathOf } from "../net/api.js";
import { copy } from "../ui/clipboard.js";
import { confirmLoss } from "../ui/dialogs.js";
import { buttonsFor, byId } from "../ui/dom.js";
import { dropFragment } from "../ui/leaving.js";
import { toast } from "../ui/notices.js";
import { reach } from "../ui/reach.js";
import { showShare } from "../ui/share.js";
import { isUnclaimed } from "./state.js";
import { attemptNamed, onAttempts } from "./store.js";
import { signedReference } from "./title.js";

/** @import {PlayPage} from "./page.js" */

let drawnFor = "";

/** The server drew Link by seed for the first puzzle, and others may take its place. */
function drawSeedLink() {
  if (drawnFor === location.href) return;
  drawnFor = location.href;
  const { names = [] } = attemptNamed(location.pathname.slice(ROOT.length + 1)) ?? {};
  const hasSeed = new URLSearchParams(location.search).has("seed") || firstOfKind("seed", names);
  for (const button of buttonsFor("copySeedLink")) {
    button.ariaDisabled = String(!hasSeed);
    button.title = hasSeed ? "" : t("share-no-seed");
  }
}
drawSeedLink();
onAttempts(drawSeedLink);

/**
 * The path of each kind of link that this puzzle has, the best for sharing first.
 * @param {PlayPage} play
 */
export function linksOf({ solve, board }) {
  const { chart, result, puzzle } = solve.attempt;
  const names = {
    day: solve.nameAs("day")?.text,
    number: chart?.reference,
    seed: solve.nameAs("seed")?.text,
    signed: signedReference,
    id: puzzle,
  };
  const links = new Map(
    Object.entries(names).flatMap(([kind, name]) => (name ? [[kind, pathOf(name)]] : [])),
  );
  const [path] = links.values();
  const { position } = board;
  if ([...position.entries, ...position.notes].some(Boolean) && !board.state.verdict().solved)
    links.set("position", `${path}#${writePosition(position)}`);
  if (result?.name && result.solve && !result.hidden && !result.held)
    links.set("challenge", `${path}${path.includes("?") ? "&" : "?"}beat=${result.solve}`);
  return links;
}

/** @type {(play: PlayPage, kind: "id" | "seed") => Promise<void>} */
export async function copyLink(play, kind) {
  const path = linksOf(play).get(kind);
  if (!path) return toast(t("share-no-seed"));
  if (await copy(reach().then(({ origin }) => origin + path))) toast(t("share-link-copied"));
  else share(play);
}

/** @param {PlayPage} play */
export async function share(play) {
  const { solve } = play;
  if (solve.attempt.result?.name && !solve.attempt.result.solve) await solve.refresh();
  const links = linksOf(play);
  const challenge = [...links].filter(([kind]) => kind === "challenge");
  const daily = solve.attempt.result && links.has("day") && import("./daily.js");
  const card = daily && (await daily.then(({ cardOf }) => cardOf(play)).catch(() => ""));
  showShare(solve.puzzle, new Map([...challenge, ...links]), card || resultLine(play));

  byId("share-unclaimed").hidden = !isUnclaimed(solve.attempt.result);
}

/** @param {PlayPage} play */
function resultLine({ game, solve, board }) {
  const { result, chart } = solve.attempt;
  if (!result) return "";
  const { width, height } = board.session.board;
  const puzzle = { game: game.title, size: `${width}×${height}`, number: chart?.number ?? 0 };
  return result.time_ms === null
    ? t("share-solved-with-help", puzzle)
    : t("share-solved-in", { ...puzzle, time: exactTime(result.time_ms) });
}

/**
 * The position in the page's address. It never costs a rank, or the player's own game, unasked.
 * @param {PlayPage} play
 * @param {boolean} [agreed] whether the cover has already asked
 */
export async function openPosition({ game, solve, board }, agreed = false) {
  const position = readPosition(location.hash.slice(1), board.session.board, game);
  dropFragment();
  if (!position) return toast(t("position-damaged"));
  if (!difference(board.position, position).length) return;
  const solves = board.state.verdict(position.entries).solved;
  const { result, assisted } = solve.attempt;
  const costs = [
    board.state.history.moves.length > 0 && t("position-replaces"),
    (await solve.canRankSomewhere()) && !result && t("position-unranks"),
    solves && !result && !assisted && t("position-is-solution"),
  ].filter(Boolean);
  if (!agreed && costs.length) {
    const [yes, no] = [t("position-open"), t("position-keep-mine")];
    if (!(await confirmLoss(t("position-ask"), costs.join(" "), yes, no))) return;
  }
  solve.record({ type: "positionOpened", solves });
  board.change((state) => state.goTo(position), true);
}
