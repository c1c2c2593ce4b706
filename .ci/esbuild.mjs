// The esbuild half of bundle.py. Reads the worker's constants as JSON, and prints the built files
// and the sources of each.
//
// All scripts become two files. The second imports the first, so no module exists twice:
//
//   main.js    all that a first solve needs, from its cover to its finish panel
//   rest.js    the tools, and the other pages
//
// esbuild would make a file for each `import()`, and for each set of modules that they share. So
// `import()` is rewritten to `require()`, which also runs a module on first use but makes no file.

import { readFileSync, readdirSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

import { build, transform } from "esbuild";

const STATIC = fileURLToPath(new URL("../static/", import.meta.url));
const IN_MAIN = /^(pages\/play|games\/[^/]+\/index)\.js$/;
const DYNAMIC_IMPORT = /\bimport\((["`])(\.[^"`]+)\1\)/g;
const STATIC_IMPORT = /\bimport(?:[\w\s{},*$]+from)?"[^"]+";/g;
const OPTIONS = {
  absWorkingDir: STATIC,
  bundle: true,
  charset: "utf8",
  logLevel: "warning",
  metafile: true,
  minify: true,
  outdir: "dist",
  write: false,
};

const slashed = (path) => path.split(sep).join("/");
const filesIn = (folder, suffix) =>
  readdirSync(STATIC + folder, { recursive: true })
    .map(slashed)
    .filter((name) => name.endsWith(suffix))
    .sort();

const names = filesIn("js", ".js");
const loadable = new Set(names.filter((name) => name.startsWith("pages/")));
const modules = new Map(await Promise.all(names.map(async (name) => [name, await rewrite(name)])));

async function rewrite(name) {
  const source = readFileSync(`${STATIC}js/${name}`, "utf8");
  // This drops the comments, in which `import()` names a type.
  const { code } = await transform(source, { minifyWhitespace: true, sourcefile: name });
  const script = code.replace(DYNAMIC_IMPORT, (call, quote, path) => {
    const target = posix.join(posix.dirname(name), path);
    const pattern = new RegExp(`^${target.replace(/\$\{.*?\}/g, "[^/]+")}$`);
    const matches = names.filter((each) => pattern.test(each));
    if (!matches.length) throw new Error(`${name}: ${call} finds no module.`);
    for (const match of matches) loadable.add(match);
    return `$load(${quote}${target}${quote})`;
  });
  const loader = script === code ? "" : 'import{$load}from"glue:load";';
  // `require()` refuses a top-level `await`. A module with no exports can run as a function.
  if (!/\bawait\b/.test(script) || /(^|[;}])export\b/.test(script)) return loader + script;
  const imports = script.match(STATIC_IMPORT)?.join("") ?? "";
  return `${loader}${imports}(async()=>{${script.replace(STATIC_IMPORT, "")}})();`;
}

/** The code of an object that has, under each module's name, a function that runs it. */
function tableOf(isInMain) {
  const wanted = [...loadable].filter((name) => IN_MAIN.test(name) === isInMain).sort();
  return `{${wanted.map((name) => `"${name}": () => require("./${name}")`)}}`;
}

// bundle.py puts `mainMessages` in a language's boot.js.
// Its rest-messages.js calls rest.js's default export.
const GLUE = {
  load: `
    export const arrived = {};
    export const page = "pages/" + document.documentElement.dataset.page + ".js";
    export async function $load(name) {
      if (!arrived[name]) await import("./rest-messages.js");
      return arrived[name]();
    }`,
  main: `
    import { addMessages } from "./core/messages.js";
    import { arrived, page } from "glue:load";
    addMessages(...self.mainMessages);
    Object.assign(arrived, ${tableOf(true)})[page]?.();`,
  rest: `
    import "glue:main";
    import { addMessages } from "./core/messages.js";
    import { arrived, page } from "glue:load";
    const inRest = ${tableOf(false)};
    export default (messages) => {
      addMessages(...messages);
      Object.assign(arrived, inRest);
      inRest[page]?.();
    };`,
};

const rewritten = {
  name: "rewritten",
  setup({ onLoad, onResolve }) {
    onResolve({ filter: /^glue:/ }, ({ path }) => ({ path: path.slice(5), namespace: "glue" }));
    onLoad({ filter: /./, namespace: "glue" }, ({ path }) => ({
      contents: GLUE[path],
      resolveDir: `${STATIC}js`,
    }));
    onLoad({ filter: /\.js$/ }, ({ path }) => ({
      contents: modules.get(slashed(relative(`${STATIC}js`, path))),
    }));
  },
};

const sheets = filesIn("css", ".css");
const pageSheets = sheets
  .filter((name) => name.startsWith("pages/"))
  .map((name) => ({ in: `css/${name}`, out: `css/${posix.basename(name, ".css")}-page` }));
const named = [...modules.values()].join().match(/(?<=\bloadStyles\(")[^"]+/g);
const lateSheets = [...new Set(named)].map((name) => {
  const found = sheets.filter(
    (each) => each.endsWith(`/${name}.css`) && !each.startsWith("pages/"),
  );
  if (found.length !== 1) throw new Error(`loadStyles("${name}") finds ${found.length} sheets.`);
  return { in: `css/${found[0]}`, out: `css/${name}` };
});

const stated = readFileSync(`${STATIC}css/breakpoints.css`, "utf8");
const conditions = Object.fromEntries(
  [...stated.matchAll(/@custom-media (\S+) (.+);/g)].map((match) => match.slice(1)),
);

/** Neither browsers nor esbuild read `@custom-media`. Safari 16.0 needs "all and" after "not". */
const breakpoints = {
  name: "breakpoints",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /(?<=@media )(not )?\((--[\w-]+)\)/g,
        (query, not, name) => (not ? "not all and " : "") + (conditions[name] ?? query),
      ),
      loader: "css",
    }));
  },
};

const kept = JSON.parse(readFileSync(0, "utf8"));

const builds = [
  {
    // Since rest imports main, all of main moves to the one shared chunk.
    entryPoints: { "empty-main": "glue:main", rest: "glue:rest" },
    chunkNames: "main",
    external: ["./rest-messages.js"],
    format: "esm",
    plugins: [rewritten],
    splitting: true,
    target: "es2022",
  },
  { entryPoints: { boot: "js/boot.js" }, bundle: false, target: "es5" },
  {
    entryPoints: { sw: "js/service-worker.js" },
    define: { KEPT: JSON.stringify(kept) },
    target: "es2022",
  },
  {
    entryPoints: [...pageSheets, ...lateSheets],
    external: ["*.woff2"],
    plugins: [breakpoints],
    target: ["chrome105", "firefox121", "safari16", "ios16"],
  },
];

const files = {};
for (const result of await Promise.all(builds.map((each) => build({ ...OPTIONS, ...each })))) {
  for (const { path, text } of result.outputFiles) {
    const name = slashed(relative(`${STATIC}dist`, path));
    const sources = Object.keys(result.metafile.outputs[`dist/${name}`].inputs);
    if (name.startsWith("empty-")) continue;
    files[name] = { text, sources: sources.filter((source) => !source.startsWith("glue:")) };
  }
}
process.stdout.write(JSON.stringify(files));
