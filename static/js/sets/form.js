// The form that makes a set or edits one, and the list of the player's own sets.

import { clubOfPage } from "../club/way-out.js";
import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { ROOT, call } from "../net/api.js";
import { readLink } from "../print/link.js";
import { keepInPage, pageState } from "../storage/page-state.js";
import { byId, make, setText } from "../ui/dom.js";
import { showingErrors } from "../ui/forms.js";
import { linkButton, part, setShown } from "../ui/parts.js";
import { DEALING_TIMEOUT_MS, add, chosen, handOver } from "./choosing.js";
import { headedIn } from "./state.js";

/** @import {PuzzleSet} from "../net/replies.js" */

export const form = byId("new-set", HTMLFormElement);
const { heading, player, deadline } = form;
export const edited = encodeURIComponent(form.dataset.set ?? "");

export async function saveSet() {
  if (!chosen.length) throw new Error(t("set-form-empty"));
  const body = {
    title: heading.value,
    name: player.value.trim() || null,
    puzzles: chosen.map(({ reference }) => reference),
    titles: chosen.map(({ heading }) => heading ?? null),
    deadline: deadline.value ? new Date(deadline.value).getTime() : null,
  };
  const set = edited
    ? await call(`/api/sets/${edited}/edit`, body, DEALING_TIMEOUT_MS)
    : await call("/api/sets", { ...body, club: clubOfPage() }, DEALING_TIMEOUT_MS);
  // Only the server can tell that a seed and an ID are the same board.
  const repeats = chosen.length - set.puzzles.length;
  keepInPage({ draft: null });
  location.assign(`${ROOT}/sets/${set.id}${repeats ? `?repeats=${repeats}` : ""}`);
}

/** Enter in a field moves on, since it is easily pressed before the set is ready. @param {KeyboardEvent} event */
export function skipEnter(event) {
  const { key, isComposing, target } = event;
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  event.preventDefault();
  const adder = part(form, ".adders button");
  (chosen.length ? byId("set-make") : adder).focus();
}

export function beginDraft() {
  const given = readLink({ search: "", hash: location.hash });
  // The draft is kept in the history, so that it is still here after Back or a reload.
  const { draft } = pageState();
  if (draft) {
    [heading.value, deadline.value] = [draft.heading, draft.deadline];
    add(draft.chosen);
  } else if (given.puzzles.length) handOver(given.puzzles, given.titles);
  form.addEventListener("input", () =>
    keepInPage({ draft: { heading: heading.value, deadline: deadline.value, chosen } }),
  );
}

export async function loadEdited() {
  form.inert = true;
  await showingErrors(byId("set-error"), () => call(`/api/sets/${edited}`).then(fill));
  form.inert = false;
}

/** @param {PuzzleSet} set */
function fill(set) {
  [heading.value, player.value] = [set.title, set.maker ?? ""];
  if (set.deadline !== null)
    deadline.valueAsNumber =
      60_000 * (Math.floor(set.deadline / 60_000) - new Date(set.deadline).getTimezoneOffset());
  add(headedIn(set));
  if (!set.is_maker) throw new Error(t("refused-set-not-maker"));
}

/** Says whom the set is for, and refuses anyone but a teacher before they fill it in. @param {string} code */
export async function drawClub(code) {
  byId("to-club").setAttribute("href", `${ROOT}/c/${code}`);
  setShown({ "club-line": true, "maker-name": false });
  setText(byId("set-make"), t("club-give-set-submit"));
  await showingErrors(byId("set-error"), async () => {
    const { title, is_teacher } = await call(`/api/clubs/${code}`);
    setText(byId("set-lead"), t("club-give-set-for", { title: isolated(title) }));
    if (!is_teacher) throw new Error(t("club-refused-not-teacher"));
  });
}

export async function listOwn() {
  const { sets } = await call("/api/me").catch(() => ({ sets: [] }));
  if (document.activeElement !== player)
    player.value ||= sets.find(({ is_maker }) => is_maker)?.name ?? "";
  const items = sets.map(({ id, title, code, is_maker }) => {
    const about = make("small", {}, is_maker ? (code ?? "") : t("new-set-page-joined"));
    return make("li", {}, linkButton(`/sets/${id}`, make("bdi", {}, title), " ", about));
  });
  byId("own").hidden = !items.length;
  byId("own-sets").replaceChildren(...items);
}
