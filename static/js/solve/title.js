// The title of a puzzle that came without a page of its own: the next one, or any while offline.

import { t } from "../core/messages.js";
import { parseReference, sizeText } from "../core/reference.js";
import { buttonsFor, byId, setTexts } from "../ui/dom.js";
import { attemptNamed } from "./store.js";

/** @import {Label} from "../net/replies.js" */

/** The puzzle that the server wrote the title for: the first, unless this is the offline page. */
let titled = byId("detail").textContent ? undefined : "";
/** Only the server knows of a signature, and a link by ID does not show it. @type {Label | undefined} */
let signed;
let signedFor = "";
/** Of the puzzle on show, if it is known to be signed. @type {string | undefined} */
export let signedReference;

/**
 * @param {import("../games/game.js").Game} game
 * @param {string} reference
 * @param {Label} [label] the server's, if it has been asked
 */
export function drawTitle(game, reference, label) {
  titled ??= reference;
  if (label?.setter) [signed, signedFor] = [label, reference];
  const isSigned = signedFor === reference;
  const named = parseReference(reference);
  signedReference = named?.kind === "signed" ? reference : isSigned ? signed?.reference : undefined;
  for (const button of buttonsFor("report")) button.hidden = !signedReference;
  if (isSigned) label = signed;
  else if (titled === reference) return;
  titled = "";
  const { chart, puzzle = "" } = attemptNamed(reference) ?? {};
  const number = chart?.number ?? named?.number;
  const title = label?.title ?? chart?.title;
  const grade = chart?.grade ?? label?.level ?? named?.level;
  const size = sizeText(label?.size ?? named?.size ?? parseReference(puzzle)?.size ?? "");
  const values = { game: game.title, number, size, level: grade && t("level", { level: grade }) };
  const heading = title ?? t("play-page-sized-heading", { ...values, size: number ?? size });
  const ofDeal = grade ? t("play-page-graded-deal-detail", values) : t("play-page-deal-detail");
  const ofTitled = isSigned
    ? t("signed-detail", { ...values, name: String(label?.setter) })
    : t("play-page-chart-detail", values);
  const detail = title ? ofTitled : named?.seed ? ofDeal : "";
  setTexts({ heading, detail, "cover-title": heading, "cover-detail": detail });
  document.title = t("heading-page-title", { heading });
}
