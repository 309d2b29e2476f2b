// Makes the static site in build/web, once scripts/web has compiled the engine.
// Usage: build.mjs TOOLS, the folder that has Emscripten and the libraries.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

const SITE = "build/web";
const PYTHON_FILES = [
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
const COMPILER_FILES = [
  "llvm.core.wasm",
  "llvm.core2.wasm",
  "llvm.core3.wasm",
  "llvm.core4.wasm",
  "llvm-resources.tar",
];

/** @type {Set<string>} The npm packages whose code is in the site. */
const packages = new Set();

/** @param {string} entry @param {Record<string, unknown>} data Modules that export these values. */
async function bundle(entry, data = {}) {
  const alias = { "gridstep-engine": "./build/wasm/engine.mjs" };
  for (const [name, value] of Object.entries(data)) {
    writeFileSync(`build/wasm/${name}.json`, JSON.stringify(value));
    Object.assign(alias, { [name]: `./build/wasm/${name}.json` });
  }
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    ...{
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
      format: "esm",
      charset: "utf8",
      alias,
    },
    external: ["node:*", "ws"],
    loader: { ".py": "text", ".c": "text", ".cpp": "text", ".h": "text" },
    // A worker is loaded from a blob, against which no address can be resolved.
    define: { "import.meta.url": '"https://gridstep.invalid/"' },
  });
  for (const input of Object.keys(metafile.inputs))
    packages.add(input.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? "");
  return Buffer.from(outputFiles[0].contents);
}

/** @param {Buffer} content */
const digestOf = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** Its name has its digest, so a cache never mixes two versions. @param {string} name @param {Buffer} content */
function writePart(name, content) {
  const path = `parts/${name}.${digestOf(content)}.bin`;
  if (!existsSync(join(SITE, path))) writeFileSync(join(SITE, path), gzipSync(content));
  return { path, bytes: readFileSync(join(SITE, path)).length };
}

/** @param {object} request @returns {Promise<any>} */
async function askEngine(request) {
  const { runEngine } = await import(
    `data:text/javascript,${encodeURIComponent(String(await bundle("web/engine/engine.js")))}`
  );
  let result;
  await runEngine(
    await WebAssembly.compile(readFileSync("build/wasm/engine.wasm")),
    (/** @type {any} */ message) => ((result = message.result), request),
  );
  return result;
}

/** @param {string} problem */
function wrongExampleOf(problem) {
  const file = readdirSync(`examples/${problem}`).find(
    (name) => name.endsWith(".py") && name !== "right.py",
  );
  return readFileSync(`examples/${problem}/${file}`, "utf8");
}

/** @param {string} tools */
function licences(tools) {
  const notices = [["gridstep", readFileSync("LICENSE", "utf8")]];
  for (const name of [...packages].filter(Boolean).sort()) {
    const folder = `node_modules/${name}`;
    const { version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const texts = readdirSync(folder)
      .filter((file) => /^licen[sc]e/i.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8"));
    notices.push([`${name} ${version} (${license})`, texts.join("\n")]);
  }
  const others = {
    "fmt, in the engine": "/usr/share/doc/libfmt-dev/copyright",
    "nlohmann/json, in the engine": "/usr/share/doc/nlohmann-json3-dev/copyright",
    "utf8proc, in the engine": `${tools}/libraries/utf8proc/LICENSE.md`,
    "Emscripten, in the engine and in Pyodide": `${tools}/libraries/emscripten/LICENSE`,
    "musl, in the engine, Pyodide and the compiler": `${tools}/libraries/emscripten/system/lib/libc/musl/COPYRIGHT`,
    "LLVM and libc++, in the engine and the compiler": `${tools}/libraries/emscripten/system/lib/libcxx/LICENSE.TXT`,
    "Pyodide, unmodified; its source is at github.com/pyodide/pyodide":
      "/usr/share/common-licenses/MPL-2.0",
    "Python, in Pyodide": `/usr/lib/${readdirSync("/usr/lib").find((name) => existsSync(`/usr/lib/${name}/LICENSE.txt`) && name.startsWith("python3"))}/LICENSE.txt`,
  };
  for (const [title, path] of Object.entries(others))
    notices.push([title, readFileSync(path, "utf8")]);
  return notices.map(([title, text]) => `${"=".repeat(80)}\n${title}\n\n${text}`).join("\n");
}

mkdirSync(`${SITE}/parts`, { recursive: true });
const contents = {
  "engine-worker.js": await bundle("web/engine/worker.js"),
  "compiler-worker.js": await bundle("web/compiler/worker.js"),
  "engine.wasm": readFileSync("build/wasm/engine.wasm"),
  ...Object.fromEntries(
    PYTHON_FILES.map((name) => [name, readFileSync(`node_modules/pyodide/${name}`)]),
  ),
  ...Object.fromEntries(
    COMPILER_FILES.map((name) => [name, readFileSync(`node_modules/@yowasp/clang/gen/${name}`)]),
  ),
};
const parts = Object.fromEntries(
  Object.entries(contents).map(([name, content]) => [name, writePart(name, content)]),
);
const paths = Object.values(parts).map(({ path }) => path);
for (const old of readdirSync(`${SITE}/parts`))
  if (!paths.includes(`parts/${old}`)) rmSync(`${SITE}/parts/${old}`);

const { problems, style } = await askEngine({ command: "problems" });
for (const problem of problems) problem.example = wrongExampleOf(problem.name);
const shell = {
  "index.html": readFileSync("web/index.html"),
  "site.css": Buffer.from(style + readFileSync("web/site.css", "utf8")),
  "main.js": await bundle("web/page/main.js", {
    "gridstep-problems": problems,
    "gridstep-sizes": parts,
  }),
};
for (const [name, content] of Object.entries(shell)) writeFileSync(`${SITE}/${name}`, content);
writeFileSync(`${SITE}/licences.txt`, licences(process.argv[2]));

const always = ["./", "site.css", "main.js"];
const files = { always, onDemand: paths, version: digestOf(Buffer.concat(Object.values(shell))) };
writeFileSync(
  `${SITE}/service-worker.js`,
  `const FILES = ${JSON.stringify(files)};\n${readFileSync("web/service-worker.js", "utf8")}`,
);
console.log(`Built the page in ${SITE}.`);
