// Runs the `name_field` of parts/widgets.html. A name that was given to a room or a set is offered
// again next time, in this browser only.

import { t } from "../core/messages.js";
import { hasCode } from "../net/errors.js";
import { read, write } from "../storage/storage.js";
import { byId, make } from "./dom.js";
import { onSubmit } from "./forms.js";
import { part } from "./parts.js";

const KEY = "group-name";

/** Shows the player's name, unless they are typing another. @type {(field: HTMLInputElement, name: string | null) => void} */
export function offerName(field, name) {
  const typed = typedName(field);
  field.defaultValue = name ?? "";
  field.value = typed ?? field.defaultValue;
}

/** Only a name that was typed may rename a player: the one offered may be out of date. @param {HTMLInputElement} field */
export const typedName = ({ value, defaultValue }) => (value === defaultValue ? undefined : value);

export const lastName = () => read(KEY, ({ name }) => String(name)) ?? "";

/** @param {string} name */
export const keepName = (name) => write(KEY, { name });

/** @param {(name: string) => Promise<unknown>} join throws if the name is refused */
export function attachJoinForm(join) {
  const field = byId("join-name", HTMLInputElement);
  field.value ||= lastName();
  const form = byId("join-form");
  onSubmit(form, async () => {
    await join(field.value).catch((error) => {
      if (hasCode(error, "name_taken"))
        part(form, ".have-code span").replaceChildren(make("b", {}, t("have-code-taken")));
      throw error;
    });
    keepName(field.value);
  });
}
