// The sandboxed worker, where the engine and the solution run side by side.
//
// The search is synchronous, so it calls the solution directly. Every reply that it gets goes into
// a journal, of which the page has a copy. The search is deterministic, so whenever it cannot go on,
// because it must wait for a compiler or because the page has ended a hang, it starts again and is
// fed the journal.
import { openCompiled } from "../languages/compiled.js";
import { openJavaScript } from "../languages/javascript.js";
import { openPython } from "../languages/python.js";
import { runEngine } from "./engine.js";

/** @import { Entry, Files, Language, Order, Program } from "../types.js" */

/** @type {Record<string, (files: Files, compile: (order: Order) => Promise<any>) => Promise<Language>>} */
const OPENERS = {
  python: openPython,
  javascript: openJavaScript,
  c: openCompiled,
  cpp: openCompiled,
};

class Job {
  /** @param {any} request @param {Entry[]} journal @param {Language} language @param {Function} post */
  constructor(request, journal, language, post) {
    this.request = request;
    this.journal = journal;
    this.language = language;
    this.post = post;
    /** @type {Map<number, Program>} By the place of their build in the journal. */
    this.programs = new Map();
    this.replayed = 0;
    /** @type {Promise<Entry> | undefined} */
    this.awaited = undefined;
  }

  /** @param {WebAssembly.Module} engine */
  async run(engine) {
    for (;;) {
      [this.replayed, this.awaited] = [0, undefined];
      try {
        return await runEngine(engine, (message) => this.answer(message));
      } catch (error) {
        if (!this.awaited) throw error;
        this.record(await this.awaited);
      }
    }
  }

  /** @param {any} message */
  answer(message) {
    if (message.kind === "request") return this.request;
    const isNew = this.replayed === this.journal.length;
    if (message.kind !== "build" && message.kind !== "run") return isNew ? this.post(message) : {};
    if (isNew) this.perform(message);
    const place = this.replayed++;
    const { binary, ...reply } = this.journal[place];
    if (message.kind === "run" || reply.refusal !== undefined) return reply;
    if (!this.programs.has(place)) this.programs.set(place, this.language.load(message, binary));
    return { ...reply, program: place };
  }

  /** @param {any} message */
  perform(message) {
    const entry = message.kind === "build" ? this.language.build(message) : this.start(message);
    if (!(entry instanceof Promise)) return this.record(entry);
    this.awaited = entry;
    throw new Error("the engine has to wait");
  }

  /** A short limit is doubled, since a browser's clock also counts what else the machine does. @param {any} task */
  start(task) {
    const seconds = task.seconds < 1 ? 2 * task.seconds + 0.1 : task.seconds;
    this.post({ kind: "started", seconds, grace: this.language.grace });
    return /** @type {Program} */ (this.programs.get(task.program))({ ...task, seconds });
  }

  /** @param {Entry} entry */
  record(entry) {
    this.journal.push(entry);
    this.post({ kind: "entry", entry });
    if (entry.hasSpoiledWorker) throw new Error("the page replaces this worker");
  }
}

/** @param {MessagePort} port */
export function serve(port) {
  const post = port.postMessage.bind(port);
  /** @type {Files} */
  const files = {};
  /** @type {Record<string, Promise<Language>>} */
  const languages = {};
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let engine;
  /** @type {(entry: Entry) => void} */
  let onCompiled;

  /** @param {Order} order */
  const compile = (order) =>
    new Promise((resolve) => ((onCompiled = resolve), post({ kind: "compile", order })));

  port.onmessage = async ({ data }) => {
    if (data.compiled) return onCompiled(data.compiled);
    try {
      Object.assign(files, data.files);
      engine ??= WebAssembly.compile(files["engine.wasm"]);
      const name = data.request.language ?? "javascript";
      const language = await (languages[name] ??= OPENERS[name](files, compile));
      await new Job(data.request, data.journal, language, post).run(await engine);
    } catch (error) {
      post({ kind: "broken", cause: String(error) });
    }
  };
}
