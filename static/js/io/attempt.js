// This page's part in a player's first attempt at a puzzle: its ticket, its clock and its result.
// The ticket lives in this object alone, so it is lost with the page, and the rank with it.

import { Clock } from "../core/clock.js";
import { call, isPassing, messageOf } from "./api.js";
import { amendCard, cardNamed, cardOf, elapsedOn, watchCard } from "./ledger.js";
import { deliverOwn, startLate } from "./outbox.js";

/** @import {Logged} from "../core/history.js" */
/** @import {Game} from "../games/game.js" */
/** @import {Card, Chart} from "./ledger.js" */

/** @typedef {{name: string, time_ms: number}} Best */

const DAY_MS = 86_400_000;
const PATIENCE_MS = { known: 4000, chart: 8000, deal: 180_000 };

/** Fires "change" whenever something that the page shows has changed. */
export class Attempt extends EventTarget {
  /**
   * @param {Card} card
   * @param {string | null} ticket
   * @param {string | null} bar why this page cannot rank, if it cannot
   */
  constructor(card, ticket, bar) {
    super();
    this.card = card;
    this.ticket = ticket;
    this.bar = bar;
    this.clock = new Clock(card.elapsed);
    /** @type {Best | null} */
    this.best = null;
    /** The friend whose challenge brought the player here. @type {Best | null} */
    this.rival = null;
    /** @type {string | null} */
    this.name = null;
    /** @type {number | null} */
    this.solutions = 1;
    /** Why the finish has not been confirmed, once that is worth saying. */
    this.delay = "";
    watchCard(card.puzzle, () => {
      this.card = cardOf(card.puzzle) ?? this.card;
      this.#changed();
    });
  }

  /**
   * Starts the clock, or picks it up again. Only now does the browser learn the numbers.
   * @param {Game} game
   * @param {string} reference
   * @param {string} ticket the same for each try, in case only the reply was lost
   * @param {boolean} importing whether the link brings entries with it
   */
  static async begin(game, reference, ticket, importing) {
    const known = cardNamed(reference);
    const kind = known ? "known" : /\/\d+$/.test(reference) ? "chart" : "deal";
    const seen = known ? elapsedOn(known) : importing ? 0 : undefined;
    const start = {
      puzzle: known?.puzzle ?? reference,
      ticket,
      elapsed_ms: seen,
      assisted: known?.assisted,
    };
    try {
      return Attempt.#online(
        reference,
        ticket,
        await call("/api/attempts", start, PATIENCE_MS[kind]),
      );
    } catch (error) {
      const found = isPassing(error) && (known ?? (await withoutServer(game, reference)));
      if (!found) throw error;
      const earlier = cardOf(found.puzzle);
      const elapsed = earlier ? elapsedOn(earlier) : 0;
      const card = amendCard(found.puzzle, { chart: found.chart, elapsed, at: Date.now() });
      return new Attempt(card, null, "offline");
    }
  }

  /** @type {(reference: string, ticket: string, reply: any) => Attempt} */
  static #online(reference, ticket, reply) {
    const earlier = cardOf(reply.puzzle);
    // The browser may know of a start that the server has forgotten, or never heard of.
    const forgotten = earlier && earlier.id !== reply.id;
    const names = new Set([...(earlier?.names ?? []), reference]);
    names.delete(reply.puzzle);
    const card = amendCard(reply.puzzle, {
      id: reply.id,
      names: [...names],
      chart: reply.chart,
      elapsed: Math.max(reply.elapsed_ms, forgotten ? elapsedOn(earlier) : 0),
      at: Date.now(),
      assisted: reply.assisted || Boolean(earlier?.assisted),
      ...(reply.result && { result: reply.result, unsent: null }),
    });
    const bar = reply.reason ?? (forgotten ? "interrupted" : null);
    const attempt = new Attempt(card, forgotten ? null : ticket, bar);
    return Object.assign(attempt, {
      best: reply.best,
      name: reply.name,
      solutions: reply.solutions,
    });
  }

  get puzzle() {
    return this.card.puzzle;
  }

  /** Why a finish now would not rank, or null if it would. */
  get reason() {
    if (this.card.assisted) return "assisted";
    if (this.card.imported) return "imported";
    return this.bar ?? (this.clock.elapsed >= DAY_MS ? "expired" : null);
  }

  /** After sleep, or when the wall clock was set. Without the server, a gain is taken for sleep. */
  async checkClock() {
    const drift = this.clock.takeDrift();
    if (!drift || this.card.result) return;
    const told = this.card.id && (await startLate(this.card, this.clock.elapsed).catch(() => null));
    this.clock.set(told ? told.elapsed_ms : this.clock.elapsed + Math.max(0, drift));
    this.amend({});
  }

  /** @param {Partial<Card>} changes */
  amend(changes) {
    this.card = amendCard(this.puzzle, { elapsed: this.clock.elapsed, at: Date.now(), ...changes });
    this.#changed();
  }

  /**
   * Keeps the first time at once, then waits for the server's verdict, however long that takes.
   * @param {Logged[]} moves
   */
  async finish(moves) {
    const { reason } = this;
    const time_ms = reason === "assisted" ? null : this.clock.elapsed;
    this.amend({ result: { time_ms, ranked: false, reason }, unsent: [...moves] });
    try {
      const ticket = this.card.imported ? null : this.ticket;
      this.best = (await deliverOwn(this.card, ticket, () => this.#delayed("waiting"))).best;
      this.card = cardOf(this.puzzle) ?? this.card;
      this.#delayed("");
    } catch (error) {
      this.#delayed(messageOf(error));
    }
  }

  /** @param {string} wanted */
  async claim(wanted) {
    const { name, place, best } = await call(`/api/attempts/${this.card.id}/claim`, {
      name: wanted,
    });
    Object.assign(this, { name, best });
    this.amend({ result: this.card.result && { ...this.card.result, name, place } });
  }

  /** @param {string} delay */
  #delayed(delay) {
    this.delay = delay;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * A board by ID is all in its link, and the service worker keeps the charts. A seed needs dealing.
 * @param {Game} game
 * @param {string} reference
 * @returns {Promise<{puzzle: string, chart: Chart | null} | undefined>}
 */
async function withoutServer(game, reference) {
  const rest = reference.slice(game.name.length + 1);
  if (rest.includes("#")) return undefined;
  const puzzle = rest.includes(":") && `${game.name}/${game.boardId(game.readBoard(rest))}`;
  /** @type {{puzzle: string, chart: Chart}[]} */
  const charts = await call(`/${game.name}/charts.json`).catch(() => []);
  const listed = charts.find(
    (each) => each.puzzle === puzzle || each.chart.reference === reference,
  );
  return listed ?? (puzzle ? { puzzle, chart: null } : undefined);
}
