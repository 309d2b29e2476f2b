// A worker that can reach neither the network nor the page's storage, and can be ended at any time.
//
// A sandboxed frame has an origin of its own, and its workers inherit its policy.

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src data:";

const WORKER = `onmessage = async ({ data, ports }) => {
  onmessage = null;
  try {
    (await import(URL.createObjectURL(new Blob([data], { type: "text/javascript" })))).serve(ports[0]);
  } catch (error) {
    ports[0].postMessage({ kind: "broken", cause: String(error) });
  }
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data, ports }) => {
  window.worker = new Worker("data:text/javascript,${encodeURIComponent(WORKER)}", { type: "module" });
  worker.postMessage(data, [...ports]);
};</script>`;

export class Sandbox {
  /** @param {ArrayBuffer} script A module that exports `serve(port)`. */
  constructor(script) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    /** @type {Set<string>} */
    this.filesSent = new Set();
    this.frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.addEventListener(
      "load",
      () => this.frame.contentWindow?.postMessage(script, "*", [port2]),
      { once: true },
    );
    document.body.append(this.frame);
  }

  /**
   * Sends each of the files only once.
   * @param {object} message @param {import("../types.js").Files} files @param {(message: any) => void} listen
   */
  send(message, files, listen) {
    const fresh = Object.entries(files).filter(([name]) => !this.filesSent.has(name));
    for (const [name] of fresh) this.filesSent.add(name);
    this.port.onmessage = ({ data }) => listen(data);
    this.port.postMessage({ ...message, files: Object.fromEntries(fresh) });
  }

  end() {
    this.port.onmessage = null;
    this.port.close();
    this.frame.remove();
  }
}
