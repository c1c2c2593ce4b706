// The page of daily puzzles.

import { drawAll, drawTimeLeft } from "../daily/calendar.js";
import { atMidnight } from "../net/midnight.js";

import "../ui/site.js";

atMidnight(drawAll, drawTimeLeft);
addEventListener("pageshow", (event) => event.persisted && drawAll());
drawAll();
