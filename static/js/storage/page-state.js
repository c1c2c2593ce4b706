// What one entry of the history keeps through a reload, or Back. It is only its own player's.

import { place } from "./storage.js";

/** @returns {Record<string, any>} */
export const pageState = () => (history.state?.place === place ? history.state.own : {});

/** @param {object} fields */
export const keepInPage = (fields) =>
  history.replaceState({ ...history.state, place, own: { ...pageState(), ...fields } }, "");
