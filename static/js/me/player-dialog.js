// What the buttons "player" and "recover" do, on any page.

import { orToast } from "../ui/forms.js";
import { waysByCard } from "./club-key.js";
import { showRecovery } from "./redeeming.js";
import { showPlayers } from "./switching.js";

/** @param {string} action */
export const open = (action) =>
  orToast(action === "recover" ? showRecovery() : showPlayers(showRecovery, waysByCard()));
