// The key on a club's card. It switches players as a recovery code does, and never merges them.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { knownClubs, rememberClub } from "../storage/known-clubs.js";
import { all, make } from "../ui/dom.js";
import { holdsAnything } from "./stashed-player.js";
import { inStep, prepareSteps } from "./steps.js";
import { giveWay } from "./switching.js";
import { aimAtClub } from "./turns.js";

/**
 * It resolves only if there is something to ask first. Otherwise the club's page is loaded.
 * @type {(code: string, key: string) => Promise<unknown>}
 */
export async function useKey(code, key) {
  await prepareSteps();
  return giveWay(async (is_absent) => {
    const body = { key, has_played: holdsAnything(), is_absent };
    // The seat may have moved to another club.
    const club = await call(`/api/clubs/${code}/join`, body);
    rememberClub(club);
    aimAtClub(club);
  });
}

/** The field has no name, so no form can put a key into an address. @type {(id: string, label: string) => {field: HTMLInputElement, parts: HTMLElement[]}} */
export function keyBox(id, label) {
  const field = make("input", {
    id,
    className: "key",
    required: true,
    maxLength: 200,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    enterKeyHint: "go",
  });
  const button = make("button", { className: "primary" }, t("club-key-submit"));
  const row = make("div", { className: "joined" }, field, button);
  return { field, parts: [make("label", { htmlFor: id }, label), row] };
}

/** For the list of players: the key box of this page's club, or else of the last one used here. */
export function waysByCard() {
  const { code, title } = all("main#club").at(0)?.dataset ?? {};
  const club = code && title ? { code, title } : knownClubs().at(0);
  const text = club ? t("player-other-club") : t("player-have-card");
  const link = make("a", { className: "link fine button", href: `${ROOT}/c` }, text);
  if (!club) return { link, onLeft() {} };
  const label = t("player-key-label", { title: isolated(club.title) });
  const { field, parts } = keyBox("next-key", label);
  const onsubmit = inStep(() => useKey(club.code, field.value));
  const form = make("form", { className: "key-form", onsubmit }, ...parts);
  return { form, link, onLeft: () => aimAtClub(club) };
}
