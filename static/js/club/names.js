// Runs club/names.html: a box for pasted names, and how the server reads them.

import { isolated } from "../core/isolated.js";
import { t } from "../core/messages.js";
import { call, messageOf } from "../net/api.js";
import { byId, make, playerName, setTexts } from "../ui/dom.js";
import { MOST_MEMBERS } from "./state.js";

/** @typedef {import("../net/routes.js").Reply<"/api/names", "post">} Pasted */

const PAUSE_MS = 400;
const MOST_LEFT_OUT = 8;

const box = byId("names", HTMLTextAreaElement);
let timer = 0;

export function attachNames() {
  box.oninput = () => {
    box.form?.querySelector(".error")?.replaceChildren();
    clearTimeout(timer);
    timer = setTimeout(() => read().catch(showFailure), PAUSE_MS);
  };
}

export function clearNames() {
  box.value = "";
  draw({ names: [], left_out: [] });
}

/** Throws unless all of them can be used. @param {number} present how many the club has already */
export async function pastedNames(present = 0) {
  const { names } = await read();
  if (names.some(({ problem }) => problem)) throw new Error(t("club-names-refused"));
  if (box.value.trim() && !names.length) throw new Error(t("club-names-none"));
  if (present + names.length > MOST_MEMBERS)
    throw new Error(t("club-names-too-many", { most: MOST_MEMBERS }));
  return names.map(({ name }) => name);
}

/** @returns {Promise<Pasted>} */
async function read() {
  clearTimeout(timer);
  const text = box.value;
  const pasted = text.trim() ? await call("/api/names", { text }) : { names: [], left_out: [] };
  if (text === box.value) draw(pasted);
  return pasted;
}

/** @param {unknown} error */
function showFailure(error) {
  draw({ names: [], left_out: [] });
  setTexts({ "names-count": messageOf(error) });
}

/** @param {Pasted} pasted */
function draw({ names, left_out }) {
  const cells = left_out.slice(0, MOST_LEFT_OUT).map(isolated);
  if (left_out.length > MOST_LEFT_OUT) cells.push("…");
  setTexts({
    "names-count": names.length ? t("club-names-count", { count: names.length }) : "",
    "names-left-out": cells.length ? t("club-names-left-out", { cells: cells.join(", ") }) : "",
  });
  const shown = names.slice(0, 2 * MOST_MEMBERS);
  byId("names-read").hidden = !shown.length;
  byId("names-read").replaceChildren(
    ...shown.map(({ name, problem }) =>
      make("li", { className: problem ? "refused" : "" }, playerName(name)),
    ),
  );
  const problems = new Set(shown.flatMap(({ problem }) => problem ?? []));
  byId("names-problems").replaceChildren(...[...problems].map((text) => make("li", {}, text)));
}
