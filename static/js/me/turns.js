// Keeps this browser's storage with the player whose turn the server says it is.
//
// While the browser is shared, and during a switch, each request names its player, and the server
// refuses one that is meant for another. So a switch whose reply is lost is still noticed.

import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { allAttempts } from "../solve/store.js";
import { knownClubs } from "../storage/known-clubs.js";
import { place, read, readTurn, remove, write } from "../storage/storage.js";
import { toast } from "../ui/notices.js";
import { drawTurn, reloadAsNewPlayer } from "../ui/turn.js";
import { mergeAttempts } from "./profile.js";
import {
  bringBack,
  clearForgotten,
  makeRoomForNextPlayer,
  placesOf,
  putAside,
} from "./stashed-player.js";

/** @typedef {import("../net/routes.js").Reply<"/api/me/players">} Players */

/** Nothing more should happen on a page that is being replaced. @type {Promise<never>} */
const RELOADING = new Promise(() => {});

/** @type {(at: string, players: Players) => void} */
function writeTurn(at, { playing, waiting }) {
  const turn = { place: at, player: playing.id, name: playing.name };
  // A seat is always named, since the next pupil may sit down, or its card be replaced.
  if (playing.is_seat) write("turn", { ...turn, isSeat: true });
  else if (waiting.length) write("turn", turn);
  // A browser that has only ever had one player stores nothing of this.
  else if (at === "0") remove("turn");
  else write("turn", { place: at });
}

/** A change of player loads the page again, and so goes there. @param {{code: string}} [club] */
export function aimAtClub(club) {
  if (club) history.replaceState(null, "", `${ROOT}/c/${club.code}`);
}

/** Who is at this browser. If the player is not this page's, the page is loaded again instead. */
export async function catchUp() {
  const players = await call("/api/me/players");
  const [{ id }, turn] = [players.playing, readTurn()];
  if (turn.player ? turn.player !== id : placesOf(id).length) {
    const isSignedOut = turn.isSeat && id === null;
    if (isSignedOut) aimAtClub(knownClubs().at(0));
    return arrive(players, turn.player, isSignedOut ? t("player-signed-out", turn) : "");
  }
  if (turn.place === place) writeTurn(place, players);
  drawTurn();
  return players;
}

/**
 * Asks the server for another player, and loads the page again as them.
 * @param {Players} before
 * @param {() => Promise<unknown>} request
 * @param {boolean} [merges] whether what is here becomes theirs
 */
export async function changeTurn(before, request, merges = false) {
  makeRoomForNextPlayer();
  write("turn", { ...readTurn(), player: merges ? null : before.playing.id });
  try {
    await request();
  } catch (error) {
    await catchUp().catch(() => {});
    throw error;
  }
  const after = await call("/api/me/players");
  // Someone who has only had lessons is given an ID as they begin to wait.
  const added = after.waiting.find(({ id }) => before.waiting.every((each) => each.id !== id));
  return arrive(after, merges ? after.playing.id : (before.playing.id ?? added?.id));
}

/** @type {(players: Players, last: number | null | undefined, news?: string) => Promise<never>} */
async function arrive(players, last, news) {
  const { cards } = await call("/api/me/cards");
  const { id, name, has_played } = players.playing;
  // Another tab may have got here first.
  if (readTurn().place === place) {
    putAside({ player: last ?? undefined, attempts: allAttempts().flatMap(({ id }) => id ?? []) });
    const others = players.waiting.map((each) => each.id);
    const attempts = cards.map((each) => each.attempt);
    const at = bringBack(placesOf(id, attempts, others));
    const greeting = has_played ? t("player-arrived", { name }) : t("player-arrived-new");
    writeTurn(at, players);
    write(`parted.${at}.arrival`, { cards, greeting: news || greeting });
  }
  reloadAsNewPlayer();
  return RELOADING;
}

/** On the new player's first page in sight, takes in what they have played elsewhere. */
export function finishArrival() {
  const arrival = !document.hidden && read("arrival", (stored) => stored);
  if (!arrival) return;
  remove("arrival");
  mergeAttempts(arrival.cards);
  toast(arrival.greeting);
  call("/api/me/players")
    .then(({ waiting }) => clearForgotten(waiting.map(({ id }) => id)))
    .catch(() => {});
}
