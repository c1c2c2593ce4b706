// Short names for the parts of replies that several modules pass around.

import type { Reply } from "./routes.js";

export type Records = Reply<"/api/records">;
/** A puzzle, named in a way that spoils nothing. */
export type Label = Records["puzzle"];
export type Solve = Records["records"][number];
/** The player's own attempt at a puzzle. */
export type Own = NonNullable<Records["mine"]>;
export type Started = Reply<"/api/attempts", "post">;
export type Chart = NonNullable<Started["chart"]>;
export type Best = NonNullable<Started["best"]>;
export type Cause = NonNullable<Started["cause"]>;
export type Step = Reply<"/api/walkthrough", "post">["steps"][number];
export type Found = Reply<"/api/open/preview", "post">["puzzles"][number];
export type Review = Reply<"/api/review", "post">;

export type Today = Reply<"/api/daily">["games"];
export type Calendar = Reply<"/api/daily/{game}">;
export type Me = Reply<"/api/me">;
export type OwnSolve = Me["solves"][number];

export type Room = Reply<"/api/rooms/{code}">;
export type Player = Room["players"][number];
export type PuzzleSet = Reply<"/api/sets/{id}">;
export type Member = PuzzleSet["standings"][number];
export type Runs = Reply<"/api/runs/{game}">;
export type UnderWay = NonNullable<Runs["running"]>;

export type Finished = Reply<"/api/attempts/{id}/finish", "post">;
export type Outcome = NonNullable<Finished["rated"]>;
export type Rating = Outcome["after"];
export type Ladders = Reply<"/api/ladders/{game}">;
export type RatedStart = Reply<"/api/ladders/{game}/{id}/start", "post">;
