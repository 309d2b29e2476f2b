// The page: a problem, the learner's code for it, and what the engine says.
import problems from "gridstep-problems";

import { DownloadFailed, keepForOffline, megabytesOf } from "./downloads.js";
import { Editor } from "./editor.js";
import { PageFrame } from "./frame.js";
import { inputOfLink, keep, linkTo, recall } from "./keeping.js";
import { decodedText, ENDINGS, languageOf, MOST_SOURCE_BYTES } from "./sources.js";
import { NEEDS, Stopped, Supervisor } from "./supervisor.js";
import { say } from "./words.js";

/** @import { Message } from "../types.js" */

/** @param {string} id @returns {any} */
const element = (id) => document.getElementById(id);
const root = document.documentElement;
const inOwnLanguage = (/** @type {Message} */ text) => text[root.lang === "ko" ? "ko" : "en"];

const supervisor = new Supervisor();
const frame = new PageFrame(element("frame"));
const editor = new Editor(element("editor"), { onChange: onEdit, onRun: () => check() });
let problem = problems[0];
/** @type {string[]} The inputs that this problem's solution failed, the latest first. */
let failedBefore = [];

/** @param {HTMLElement} target @param {Message} [text] */
function write(target, text) {
  const spans = Object.entries(text ?? {}).map(([lang, textContent]) =>
    Object.assign(document.createElement("span"), { lang, textContent }),
  );
  target.replaceChildren(...spans);
}

/** @param {Message} [text] @param {boolean} [isTrouble] */
function tell(text, isTrouble = false) {
  write(element("status"), text);
  element("status").classList.toggle("trouble", isTrouble);
}

function save() {
  const work = {
    source: editor.text,
    language: element("language").value,
    input: element("input").value,
    failedBefore,
  };
  if (!keep(`work/${problem.name}`, work)) tell(say.notSaved, true);
}

/** @param {boolean} isPasted */
function onEdit(isPasted) {
  if (isPasted) queueMicrotask(guessLanguage);
  save();
}

function guessLanguage() {
  const [guess, chosen] = [languageOf(editor.text), element("language").value];
  // C++ that includes only C's headers looks like C.
  if (guess && !(guess === "c" && chosen === "cpp")) element("language").value = guess;
  showLanguage();
  save();
}

function showLanguage() {
  const language = element("language").value;
  const [part] = NEEDS[language] ?? [];
  editor.configure(language, inOwnLanguage(say.editor), inOwnLanguage(say.placeholder));
  write(element("download-size"), part && say.firstUse(part, megabytesOf(part)));
  element("java").hidden = language !== "java";
  element("java-command").textContent = `gridstep check ${problem.name} Main.java`;
  for (const id of ["check", "shrink"]) element(id).disabled = language === "java";
}

function showTitles() {
  document.title = inOwnLanguage(say.title);
  element("problem").replaceChildren(
    ...problems.map(
      ({ name, title }) => new Option(inOwnLanguage(title), name, false, name === problem.name),
    ),
  );
}

/** @param {string | null} name */
function openProblem(name) {
  supervisor.stop();
  problem = problems.find((one) => one.name === name) ?? problem;
  const work = recall(`work/${problem.name}`) ?? {};
  failedBefore = work.failedBefore ?? [];
  editor.open(work.source ?? "");
  if (work.language in ENDINGS) element("language").value = work.language;
  element("input").value = work.input ?? problem.sample;
  element("restore").hidden = !recall(`aside/${problem.name}`);
  element("rules").innerHTML = problem.rules;
  keep("problem", problem.name);
  showTitles();
  showLanguage();
  showResult();
  tell();
}

/** @param {{ page: string, answer?: string, report?: any }} [result] */
function showResult(result) {
  element("welcome").hidden = Boolean(result);
  element("answer-box").hidden = result?.answer === undefined;
  element("answer").textContent = result?.answer ?? "";
  if (result) frame.show(result.page, inOwnLanguage(say.result));
  else frame.clear();
}

/** On a narrow screen it stands below the editor. */
function revealResult() {
  if (element("result").getBoundingClientRect().top > innerHeight / 2)
    element("result").scrollIntoView();
}

let requests = 0;

/** Gives the engine's result, or nothing once the learner has been told why there is none. @param {object} request */
async function ask(request) {
  const own = ++requests;
  const showBusy = (/** @type {boolean} */ isBusy) => {
    element("stop").hidden = element("progress").hidden = !isBusy;
    element("result").ariaBusy = String(isBusy);
  };
  /** @param {Message} text @param {number | null} [share] */
  const progress = (text, share) => {
    tell(text);
    if (typeof share === "number") element("progress").value = share;
    else element("progress").removeAttribute("value");
  };
  showBusy(true);
  progress(say.starting);
  try {
    const result = await supervisor.ask(
      { problem: problem.name, ...request },
      { progress, early: showResult },
    );
    tell(result.error, true);
    return result.error ? undefined : (showResult(result), result);
  } catch (error) {
    const isStopped = error instanceof Stopped;
    if (own === requests)
      tell(
        isStopped
          ? say.stopped
          : error instanceof DownloadFailed
            ? say.downloadFailed
            : say.broken(String(error)),
        !isStopped,
      );
  } finally {
    if (own === requests) showBusy(false);
  }
}

/** @param {string} [input] If given, the solution is tried on this alone. */
async function check(input) {
  const [source, language] = [editor.text, element("language").value];
  if (language === "java") return;
  if (!source.trim()) return tell(say.noCode, true);
  if (input?.trim() === "") return tell(say.noInput, true);
  editor.mark([]);
  const result = await ask({
    command: "check",
    name: `solution.${ENDINGS[language]}`,
    language,
    source,
    input,
    failedBefore,
  });
  if (!result) return;
  const { verdict, counterexample, suspect_lines: suspects = [] } = result.report ?? {};
  element("result").dataset.verdict = verdict ?? "not_checked";
  tell(say.finished(verdict));
  if (editor.text === source) editor.mark(suspects.map((/** @type {any} */ { line }) => line));
  if (counterexample?.input.length < 20_000)
    failedBefore = [...new Set([counterexample.input, ...failedBefore])].slice(0, 5);
  save();
  revealResult();
}

async function replay() {
  const input = element("input").value;
  if (!input.trim()) return tell(say.noInput, true);
  if (await ask({ command: "replay", input })) revealResult();
}

async function share() {
  history.replaceState(null, "", await linkTo(problem.name, element("input").value));
  try {
    await navigator.clipboard.writeText(location.href);
    tell(say.linkCopied);
  } catch {
    tell(say.linkInAddressBar);
  }
}

async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  openProblem(link.get("problem") ?? recall("problem") ?? "maze");
  if (!link.has("input")) return;
  try {
    element("input").value = await inputOfLink(link.get("input") ?? "");
  } catch {
    return tell(say.badLink, true);
  }
  element("any-input").open = true;
  await replay();
}

/** @param {string} source */
function replaceCode(source) {
  editor.replace(source);
  guessLanguage();
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (file.size > MOST_SOURCE_BYTES) return tell(say.tooLarge, true);
  replaceCode(decodedText(new Uint8Array(await file.arrayBuffer())));
  element("language").value =
    Object.keys(ENDINGS).find((language) =>
      file.name.toLowerCase().endsWith(`.${ENDINGS[language]}`),
    ) ?? element("language").value;
  showLanguage();
  save();
}

/** The learner's own code is kept aside, since an undo does not outlast a reload. */
function tryExample() {
  if (editor.text.trim() && editor.text !== problem.example)
    keep(`aside/${problem.name}`, editor.text);
  replaceCode(problem.example);
  element("restore").hidden = !recall(`aside/${problem.name}`);
  check();
}

/** @param {"lang" | "theme"} name @param {string} value */
function setLook(name, value) {
  if (name === "lang") root.lang = value;
  else root.dataset.theme = value;
  keep(name, value);
  showTitles();
  showLanguage();
  frame.matchPage();
}

/** @type {Record<string, () => unknown>} */
const CLICKS = {
  check: () => check(),
  stop: () => supervisor.stop(),
  example: tryExample,
  "first-example": tryExample,
  restore: () => {
    replaceCode(recall(`aside/${problem.name}`) ?? editor.text);
    keep(`aside/${problem.name}`, null);
    element("restore").hidden = true;
  },
  open: () => element("file").click(),
  replay,
  shrink: () => check(element("input").value),
  share,
  "switch-language": () => setLook("lang", root.lang === "ko" ? "en" : "ko"),
  "switch-theme": () =>
    setLook("theme", getComputedStyle(root).colorScheme === "dark" ? "light" : "dark"),
};

for (const [id, action] of Object.entries(CLICKS)) element(id).addEventListener("click", action);
element("problem").addEventListener("change", () => {
  history.replaceState(null, "", `#problem=${element("problem").value}`);
  openProblem(element("problem").value);
});
element("language").addEventListener("change", () => (showLanguage(), save()));
element("input").addEventListener("input", save);
element("file").addEventListener("change", () =>
  openFile(element("file").files[0]).then(() => (element("file").value = "")),
);
document.addEventListener(
  "dragover",
  (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
);
document.addEventListener(
  "drop",
  (event) =>
    event.dataTransfer?.files.length &&
    (event.preventDefault(), openFile(event.dataTransfer.files[0])),
);
addEventListener("hashchange", followLink);

root.lang = recall("lang") ?? (navigator.language.startsWith("ko") ? "ko" : "en");
root.dataset.theme = recall("theme") ?? "auto";
followLink();
// Without a service worker the page works too, but not offline.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
// The first screen does not wait for these.
setTimeout(() => keepForOffline("engine", "python"), 5000);
