// Runs parts/join-form.html. The name is offered again next time, in this browser only.

import { read, write } from "../storage/storage.js";
import { byId } from "./dom.js";
import { onSubmit } from "./forms.js";

const KEY = "group-name";

export const lastName = () => read(KEY, ({ name }) => String(name)) ?? "";

/** @param {string} name */
export const keepName = (name) => write(KEY, { name });

/** @param {(name: string) => Promise<unknown>} join throws if the name is refused */
export function attachJoinForm(join) {
  const field = byId("join-name", HTMLInputElement);
  field.value ||= lastName();
  onSubmit(byId("join-form"), async () => {
    await join(field.value);
    keepName(field.value);
  });
}
