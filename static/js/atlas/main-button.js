// Where the main button leads, on the front page and on an atlas.

import { t } from "../core/messages.js";
import { parseReference, sizeText } from "../core/reference.js";
import { ROOT, call, pathOf } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { gameSlot } from "../solve/store.js";
import { forgetGroup, lastGroup } from "../storage/last-group.js";
import { dateText } from "../ui/lists.js";
import { isPutAway } from "./put-away.js";

/** @import {Unfinished} from "./progress.js" */

/** @typedef {{href: string, text: string, game?: string}} Choice */

/** The values with which a message names a puzzle. @param {Unfinished} game */
export function valuesOf({ reference }) {
  const { kind, number, date, size = "", level, small } = parseReference(reference) ?? {};
  const day = date && dateText(date, { day: "numeric", month: "short" });
  const named = small ?? (level ? "graded" : kind);
  return { kind: named, number, day, size: sizeText(size), level };
}

/** A puzzle that was only printed, or begun elsewhere, has nothing to continue. @param {Unfinished} game */
const wasPlayed = ({ attempt }) => attempt && (!attempt.cause || gameSlot(attempt.puzzle).exists);

/** The room or set to go back to may have been deleted, or its player removed. */
export async function checkGroup() {
  const group = lastGroup();
  if (!group) return;
  const id = group.path.split("/")[2];
  const isIn =
    group.kind === "set"
      ? call(`/api/sets/${id}`).then(({ joined }) => joined)
      : call(`/api/rooms/${id}`).then(({ you }) => Boolean(you));
  if (!(await isIn.catch((error) => !hasCode(error, `no_such_${group.kind}`))))
    forgetGroup(group.path);
}

/**
 * A room or a set that is under way, or else the latest game in progress.
 * @type {(unfinished: Unfinished[]) => Choice | null}
 */
export function underWay(unfinished) {
  const group = lastGroup();
  if (group) return { href: ROOT + group.path, text: t("group-return", group) };
  const latest = unfinished.find((game) => wasPlayed(game) && !isPutAway(game));
  if (!latest) return null;
  const { game } = parseReference(latest.reference) ?? {};
  return { href: pathOf(latest.reference), text: t("atlas-continue", valuesOf(latest)), game };
}

/** The numbers of the charts that have been put away. @type {(game: string, unfinished: Unfinished[]) => number[]} */
export const chartsPutAway = (game, unfinished) =>
  unfinished.filter(isPutAway).flatMap(({ reference }) => {
    const named = parseReference(reference);
    return named?.game === game && named.number ? named.number : [];
  });

/** With no chart left, it leads to the dailies. @type {(game: string, number?: number) => Choice} */
export function toChart(game, number) {
  if (!number) return { href: `${ROOT}/daily`, text: t("welcome-all-solved") };
  const text = number === 1 ? t("atlas-page-begin") : t("atlas-go-on", { number });
  return { href: pathOf(`${game}/${number}`), text, game };
}
