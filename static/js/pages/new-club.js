// The page that makes a club, and lists the player's own.

import "../ui/site.js";
import "../club/code-box.js";

import { form, listClubs, makeClub } from "../club/form.js";
import { attachNames } from "../club/names.js";
import { byId } from "../ui/dom.js";
import { onSubmit } from "../ui/forms.js";

attachNames();
onSubmit(form, makeClub);
// Enter after the title would make a club with nobody in it.
form.heading.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  byId("names").focus();
};
addEventListener("pageshow", (event) => event.persisted && listClubs());
listClubs();
