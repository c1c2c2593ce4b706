// The list of lessons.

import "../ui/site.js";

import { drawPath } from "../lesson/path.js";
import { watchLessons } from "../lesson/progress.js";

watchLessons(drawPath);
drawPath();
