// The page of daily puzzles.

import "../ui/site.js";

import { drawAll, drawTimeLeft } from "../daily/calendar.js";
import { atMidnight } from "../net/midnight.js";

atMidnight(drawAll, drawTimeLeft);
addEventListener("pageshow", (event) => event.persisted && drawAll());
drawAll();
