// A setter's drafts and published puzzles.

import "../ui/site.js";

import { drawMyPuzzles } from "../editor/my-puzzles.js";

drawMyPuzzles();
addEventListener("pageshow", ({ persisted }) => persisted && drawMyPuzzles());
