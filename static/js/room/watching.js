// Other players' boards: live during a round, and replayed side by side after it.

import { Gallery } from "../board/gallery.js";
import { ReplayPlayer } from "../board/player.js";
import { timeText } from "../core/time.js";
import { loadPuzzle } from "../games/loading.js";
import { pause } from "../net/retry.js";
import { byId, setText } from "../ui/dom.js";
import { logsOf } from "./session.js";
import { ranked } from "./state.js";
import { resultText } from "./text.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Room} from "../net/replies.js" */
/** @import {RoomPage} from "./page.js" */

const LOOK_EVERY_MS = 700;

/** A replay starts at the slowest speed that ends within this. */
const COMFORTABLE_MS = 30_000;

/** The round being watched. @type {{round: number} | null} */
let watched = null;

/** @type {(page: RoomPage, isWanted: boolean) => void} */
export function watchBoards(page, isWanted) {
  byId("watching").hidden = !isWanted;
  if (isWanted && watched?.round === page.room.round) return;
  byId("watching").replaceChildren();
  watched = isWanted ? { round: page.room.round } : null;
  if (isWanted) keepLooking(page);
}

/** Those who are still solving come first. @param {Room} room */
function othersIn({ players, you }) {
  const others = players.filter(({ id }) => id !== you?.id);
  return [...others.filter(({ place }) => !place), ...others.filter(({ place }) => place)];
}

/** Only the boards on show are fetched. @param {RoomPage} page */
async function keepLooking(page) {
  const mine = watched;
  const { game, board } = await loadPuzzle(page.room.puzzle ?? "");
  if (watched !== mine) return;
  const gallery = new Gallery(byId("watching"), game, board, innerWidth < 700 ? 4 : 8);
  /** @type {Map<number, Logged[]>} */
  let logs = new Map();
  while (watched === mine) {
    const turned = new AbortController();
    gallery.onTurn = () => turned.abort();
    const stale = gallery
      .onShow(othersIn(page.room))
      .filter(({ id, move_count }) => move_count !== (logs.get(id)?.length ?? 0));
    // A look that fails leaves the last one on show. The page says when the server is away.
    if (stale.length && !document.hidden)
      logs = new Map([...logs, ...(await logsOf(page, stale).catch(() => []))]);
    if (watched !== mine) return;
    gallery.draw(
      othersIn(page.room).map((player) => ({
        name: player.name,
        detail: resultText(player),
        isDone: Boolean(player.place),
        moves: logs.get(player.id) ?? [],
      })),
    );
    // The server reads the whole room for each look, so a crowd looks less often.
    await pause(Math.max(LOOK_EVERY_MS, 20 * page.room.players.length), turned.signal);
  }
}

/** The player's own board comes first, beside the fastest. @param {RoomPage} page */
export async function openReplay(page) {
  const { room } = page;
  const [{ game, board }, logs] = await Promise.all([loadPuzzle(room.puzzle ?? ""), logsOf(page)]);
  if (page.room.round !== room.round) return;
  const isOwn = (/** @type {{id: number}} */ { id }) => Number(id === room.you?.id);
  const solves = ranked(room.players)
    .sort((a, b) => isOwn(b) - isOwn(a))
    .map((player) => ({ player, log: logs.get(player.id) ?? [] }))
    .filter(({ log }) => log.length);
  const ends = solves.map(
    ({ player, log }) => (player.place && player.time_ms) || log[log.length - 1][0],
  );
  const length = Math.max(0, ...ends);
  const gallery = new Gallery(byId("replay-boards"), game, board, 4);
  const slider = Object.assign(byId("replay-place", HTMLInputElement), { max: length });
  let now = 0;

  /** @param {number} ms */
  function show(ms) {
    now = Math.min(ms, length);
    gallery.draw(
      solves.map(({ player, log }, at) => {
        const isOver = now >= ends[at];
        return {
          name: player.name,
          detail: isOver ? resultText(player) : "",
          isDone: isOver && Boolean(player.place),
          moves: isOver ? log : log.filter(([when]) => when <= now),
        };
      }),
    );
    slider.valueAsNumber = now;
    setText(byId("replay-clock"), (slider.ariaValueText = timeText(now)));
  }

  /** @type {(ms: number, playing: boolean) => void} */
  function go(ms, playing) {
    show(ms);
    replay.run(playing);
  }

  const replay = new ReplayPlayer("replay", {
    advance: (ms) => show(now + ms),
    nextIn: () => (now < length ? length - now : null),
  });
  replay.speed.value = String([1, 2, 4].find((each) => length / each <= COMFORTABLE_MS) ?? 16);
  replay.button.onclick = () => go(now % length || 0, !replay.isPlaying);
  slider.oninput = () => go(slider.valueAsNumber, false);
  go(0, true);
}
