/** What the bundler gives the service worker. */
declare const KEPT: { release: string; games: string[] };
