// The esbuild half of bundle.py. Reads the worker's constants as JSON, and prints the built files
// and the sources of each.
//
// All scripts become two files. main.js holds what the play page needs before its board can be
// played, and rest.js holds everything else and imports main.js, so no module exists twice.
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
function tableOf(isWanted) {
  const wanted = [...loadable].filter(isWanted).sort();
  return `{${wanted.map((name) => `"${name}": () => require("./${name}")`)}}`;
}

// A language's boot.js sets `mainMessages`. Its rest-messages.js calls rest.js's default export.
const GLUE = {
  load: `
    export const inMain = {};
    export const page = "pages/" + document.documentElement.dataset.page + ".js";
    export const $load = async (name) =>
      (inMain[name] ?? (await import("./rest-messages.js")).default[name])();`,
  main: `
    import { addMessages } from "./core/messages.js";
    import { inMain, page } from "glue:load";
    addMessages(...self.mainMessages);
    Object.assign(inMain, ${tableOf((name) => IN_MAIN.test(name))})[page]?.();`,
  rest: `
    import "glue:main";
    import { addMessages } from "./core/messages.js";
    import { page } from "glue:load";
    const inRest = ${tableOf((name) => !IN_MAIN.test(name))};
    export default (messages) => {
      addMessages(...messages);
      inRest[page]?.();
      return inRest;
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

const pageSheets = filesIn("css/pages", ".css").map((name) => ({
  in: `css/pages/${name}`,
  out: `css/${name.replace(".css", "-page")}`,
}));
const named = [...modules.values()].join().matchAll(/(?<=\bloadStyles\(")[^"]+/g);
const lateSheets = [...new Set([...named].map(([name]) => `css/${name}.css`))];

const builds = [
  {
    // Since rest imports main, all of main goes to the one shared chunk, and `unused` is empty.
    entryPoints: { unused: "glue:main", rest: "glue:rest" },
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
    define: { KEPT: JSON.stringify({ ...JSON.parse(readFileSync(0, "utf8")), lateSheets }) },
    target: "es2022",
  },
  {
    entryPoints: [...pageSheets, ...lateSheets],
    outbase: ".",
    external: ["*.woff2"],
    target: ["chrome105", "firefox121", "safari16"],
  },
];

const files = {};
for (const result of await Promise.all(builds.map((each) => build({ ...OPTIONS, ...each })))) {
  for (const { path, text } of result.outputFiles) {
    const name = slashed(relative(`${STATIC}dist`, path));
    const sources = Object.keys(result.metafile.outputs[`dist/${name}`].inputs);
    files[name] = { text, sources: sources.filter((source) => !source.startsWith("glue:")) };
  }
}
delete files["unused.js"];
process.stdout.write(JSON.stringify(files));
