// The list of lessons.

import "../ui/site.js";

import { askToReset, drawPath } from "../lesson/path.js";
import { watchLessons } from "../lesson/progress.js";
import { byId } from "../ui/dom.js";

byId("reset").onclick = askToReset;
watchLessons(drawPath);
drawPath();
