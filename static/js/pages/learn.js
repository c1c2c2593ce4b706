// The list of lessons.

import { drawPath } from "../lesson/path.js";
import { watchLessons } from "../lesson/progress.js";

import "../ui/site.js";

watchLessons(drawPath);
drawPath();
