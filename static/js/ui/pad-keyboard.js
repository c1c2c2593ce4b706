// An on-screen keyboard, so that a controller can fill in any field.

import { listen } from "../core/actions.js";
import { t } from "../core/messages.js";
import { make } from "./dom.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz-_:#";
const DIGITS = "1234567890";

/** What the controller's buttons do while the keyboard is open. @type {Record<string, () => void>} */
let shortcuts = {};

listen(({ type }) => {
  const shortcut = shortcuts[type];
  shortcut?.();
  return Boolean(shortcut);
});

/** @type {(label: string, onclick: () => void) => HTMLElement} */
const button = (label, onclick) => make("button", { onclick }, label);

/** @param {HTMLInputElement} field */
export function openPadKeyboard(field) {
  const numeric = field.type === "number";
  const shown = make("input", {
    readOnly: true,
    tabIndex: -1,
    ariaLabel: t("pad-keyboard-typed"),
  });
  shown.value = numeric ? "" : field.value;
  let capitals = false;

  /** @param {boolean} wanted */
  function setCapitals(wanted) {
    capitals = wanted;
    for (const key of keys)
      key.textContent = key.textContent[wanted ? "toUpperCase" : "toLowerCase"]();
  }

  /** @param {string} value */
  function setValue(value) {
    field.value = shown.value = value;
    setCapitals(false);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {string} key */
  const type = (key) => setValue(shown.value + (capitals ? key.toUpperCase() : key));
  const erase = () => setValue([...shown.value].slice(0, -1).join(""));
  const toggleCapitals = () => setCapitals(!capitals);
  const close = () => dialog.close();

  const keys = [...(numeric ? DIGITS : LETTERS + DIGITS)].map((key) =>
    button(key, () => type(key)),
  );
  const forText = [
    button(t("pad-keyboard-capitals"), toggleCapitals),
    button(t("pad-keyboard-space"), () => type(" ")),
  ];
  const forAll = [button(t("pad-keyboard-delete"), erase), button(t("pad-keyboard-done"), close)];
  const dialog = make(
    "dialog",
    { id: "pad-keyboard-dialog", ariaLabel: t("pad-keyboard-title") },
    make("p", { className: "fine" }, t("pad-keyboard-help")),
    shown,
    make("div", { className: "pad-keyboard" }, ...keys),
    make("div", { className: "actions" }, ...(numeric ? [] : forText), ...forAll),
  );
  shortcuts = { erase, alternate: toggleCapitals, tools: close };
  dialog.onclose = () => {
    shortcuts = {};
    dialog.remove();
  };
  setCapitals(!shown.value && field.autocapitalize !== "none");
  document.body.append(dialog);
  dialog.showModal();
  keys[0].focus();
}
