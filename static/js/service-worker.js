// Caches one release in one language, so that the atlases, the play page and the editor work with
// no network. A page registers it as sw.js?language=CODE, so a new language installs a new worker.
//
// Pages come from the server whenever it answers, and name their release in every file's path. A
// new release's worker waits until the old one's pages have closed, so a game loses no script.

/* global KEPT */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const EDITION = `${KEPT.release}-${new URLSearchParams(location.search).get("language") ?? "en"}`;
const CACHE_PREFIX = `yakazu ${SCOPE} `;
const CACHE = CACHE_PREFIX + EDITION;
const TIMEOUT_MS = 4000;

/** @param {string[]} paths */
const ofEachGame = (paths) => KEPT.games.flatMap((game) => paths.map((path) => game + path));

const PAGES = ["offline", ...ofEachGame(["", "/editor", "/offline"])];
const CHARTS = ofEachGame(["/charts.json"]);
const TOOLS = ofEachGame(["/tools"]);
const FILES = [
  ...["boot", "main", "rest", "rest-messages"].map((name) => `${name}.js`),
  ...["site-page", "atlas-page", "editor-page", "play-page"].map((name) => `css/${name}.css`),
  ...["regular", "bold"].map((weight) => `fonts/literata-${weight}-basic.woff2`),
  ...["tools", "playback", "player"].map((name) => `css/${name}.css`),
  "icons/icon.svg",
].map((name) => `static/${EDITION}/${name}`);
/** Cached once visited, as is every static file. */
const GUIDES = [
  "",
  "about",
  ...ofEachGame(["/rules", "/techniques", "/learn", "/learn/rules", "/print"]),
];

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(SCOPE.length).split(/[?#]/)[0];
  // The address of the host's page may hold a token, which no stand-in should keep on show.
  if (request.method !== "GET" || !request.url.startsWith(SCOPE) || path === "host") return;
  if (path.startsWith("static/")) event.respondWith(staticFile(request, path));
  // A page asks for the tools of its own edition, which must fit its scripts.
  else if (CHARTS.includes(path) || (TOOLS.includes(path) && request.url.includes(EDITION)))
    event.respondWith(cached(path).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate" || PAGES.includes(path))
    event.respondWith(serverFirst(event, path));
});

async function install() {
  const pages = await Promise.all(PAGES.map((path) => fetch(path)));
  // The server may have been upgraded, or the language changed, since this worker was fetched.
  if ((await Promise.all(pages.map(isOfThisEdition))).includes(false))
    throw new Error("The edition changed.");
  const cache = await caches.open(CACHE);
  await cache.addAll([...FILES, ...CHARTS, ...TOOLS]);
  await Promise.all(pages.map((page, at) => cache.put(PAGES[at], page)));
  // If only the language is new, open pages lose nothing: each language of a release stays cached.
  if (!(await otherReleases()).length) await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await otherReleases()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

const otherReleases = async () =>
  (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && !name.startsWith(CACHE_PREFIX + KEPT.release),
  );

/** @param {Response} page */
const isOfThisEdition = async (page) =>
  page.ok && (await page.clone().text()).includes(`/static/${EDITION}/`);

/** @param {string} path */
const cached = (path) => caches.match(SCOPE + path, { cacheName: CACHE, ignoreVary: true });

/** @type {(path: string, response: Response) => Promise<void>} */
const keep = async (path, response) => (await caches.open(CACHE)).put(SCOPE + path, response);

/** @type {(request: Request, path: string) => Promise<Response>} */
async function staticFile(request, path) {
  const file = await caches.match(request, { ignoreVary: true });
  if (file) return file;
  const fetched = await fetch(request);
  if (fetched.ok && path.startsWith(`static/${EDITION}/`)) keep(path, fetched.clone());
  return fetched;
}

/**
 * The cached page that can stand in for this one. Every reference to a puzzle begins with a digit.
 * @param {string} path
 */
function standIn(path) {
  const [game, rest] = path.split("/");
  if (!rest) return cached(game);
  return cached(/^\d/.test(rest) ? `${game}/offline` : path);
}

/** @type {(event: FetchEvent, path: string) => Promise<Response>} */
async function serverFirst(event, path) {
  const fallback = await standIn(path);
  const fetched = fetch(event.request);
  if (GUIDES.includes(path) && !event.request.url.includes("?")) {
    const copy = fetched.then((page) => page.clone());
    event.waitUntil(
      copy.then(async (page) => (await isOfThisEdition(page)) && keep(path, page), Boolean),
    );
  }
  if (!fallback) {
    // A proxy answers 502 or 504 for a server that is down, with a page that would never retry.
    const page = await fetched.catch(() => Response.error());
    // Until the front page has been kept, an atlas takes its place.
    const isDown = page.type === "error" || [502, 504].includes(page.status);
    return (isDown && (await cached(path ? "offline" : KEPT.games[0]))) || page;
  }
  const answer = fetched.then(
    (response) => (response.status < 502 ? response : fallback),
    () => fallback,
  );
  // Only the server can change the language, so that is worth waiting for.
  if (new URL(event.request.url).searchParams.has("lang")) return answer;
  return Promise.race([
    answer,
    new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, fallback)),
  ]);
}
