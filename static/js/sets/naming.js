// How a set's lists name a puzzle: by its maker's title for it, if there is one.

import { isolated } from "../core/isolated.js";
import { puzzleName } from "../ui/lists.js";
import { withDetail } from "../ui/parts.js";

/** @param {import("./state.js").Headed} label */
export const headedName = (label) =>
  label.heading ? withDetail(isolated(label.heading), label.caption) : puzzleName(label);
