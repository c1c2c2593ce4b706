// Showing a recovery code, and asking for one.

import { t } from "../core/messages.js";
import { call } from "../net/api.js";
import { hasCode } from "../net/errors.js";
import { copy } from "../ui/clipboard.js";
import { make } from "../ui/dom.js";
import {
  actions,
  closeSteps,
  inStep,
  keepStep,
  paragraph,
  prepareSteps,
  showStep,
  stepButton,
} from "./steps.js";
import { catchUp } from "./turns.js";

export const askToKeepStorage = () => void navigator.storage?.persist?.().catch(() => {});

/** @type {(title: string, label: string, use: (code: string) => Promise<unknown>) => void} */
export function askForCode(title, label, use) {
  const field = make("input", {
    id: "recover-code",
    required: true,
    maxLength: 200,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  const button = make("button", { className: "primary" }, t("recover-continue"));
  const form = make(
    "form",
    { onsubmit: inStep(() => use(field.value)) },
    make("label", { htmlFor: field.id }, label),
    field,
    actions(button),
  );
  showStep(title, form);
}

/**
 * Does what only the player themselves may do. Someone who was chosen from a shared browser's list
 * is asked for their code first, and then `onProved` is called so that they can try again.
 * @template T
 * @param {() => Promise<T>} request
 * @param {() => unknown} onProved
 * @returns {Promise<T | null>} null if the code is being asked for
 */
export async function asOwner(request, onProved) {
  try {
    return await request();
  } catch (error) {
    if (!hasCode(error, "own_code_needed")) throw error;
  }
  const [{ playing }] = await Promise.all([catchUp(), prepareSteps()]);
  const { name } = playing;
  askForCode(t("own-code-ask", { name }), t("own-code-label", { name }), async (code) => {
    const { same_player } = await call("/api/me/recover/preview", { code });
    if (!same_player) throw new Error(t("own-code-wrong", { name }));
    await call("/api/me/recover", { code });
    await onProved();
  });
  return null;
}

/**
 * Makes a recovery code, and shows it until the player says that they have saved it.
 * @param {() => Promise<unknown>} [onSaved]
 * @returns {Promise<void>}
 */
export async function showNewCode(onSaved = async () => closeSteps()) {
  const [{ playing }] = await Promise.all([catchUp(), prepareSteps()]);
  const made = await asOwner(
    () => call("/api/me/code", {}),
    () => showNewCode(onSaved),
  );
  if (!made) return;
  askToKeepStorage();
  dispatchEvent(new Event("newcode"));
  const copier = stepButton(t("me-page-copy-code"), async () => {
    if (await copy(made.code)) copier.textContent = t("share-copied");
  });
  function saved() {
    keepStep("");
    return onSaved();
  }
  showStep(
    t("code-title", { name: playing.name }),
    paragraph(t("code-purpose")),
    make("p", { className: "code", translate: false }, made.code),
    make("p", { className: "fine" }, t("code-keep-secret")),
    actions(copier, stepButton(t("code-kept"), saved, "primary")),
  );
  keepStep(t("code-not-kept"));
}
