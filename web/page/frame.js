// Shows one of the engine's own pages inside this one.

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/** Goes after the page. It takes our language and theme, and tells us its height. */
const ADDITIONS = `<style>
html { overflow-y: hidden } body { padding: 0 2px 8px } header, footer, .viewer a { display: none }
.solution { margin: 0; padding: 0; border: 0 }
</style><script>
history.replaceState = () => {};
addEventListener("message", ({ data }) => {
  document.documentElement.lang = data.lang;
  document.documentElement.dataset.theme = data.theme;
  redrawAll();
});
new ResizeObserver(() => parent.postMessage({ height: document.body.offsetHeight }, "*")).observe(document.body);
</script>`;

export class PageFrame {
  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
    /** @type {HTMLIFrameElement | undefined} */
    this.frame = undefined;
    addEventListener("message", ({ source, data }) => {
      if (this.frame && source === this.frame.contentWindow)
        this.frame.style.height = `${Number(data.height) + 2}px`;
    });
  }

  /** The page comes from beside the solution, so it gets our policy first. @param {string} page @param {string} title */
  show(page, title) {
    const { lang, dataset } = document.documentElement;
    const start = `<!doctype html><html lang="${lang}" data-theme="${dataset.theme}"><meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
    const height = this.frame?.style.height ?? "";
    this.frame = Object.assign(document.createElement("iframe"), {
      title,
      srcdoc: start + page + ADDITIONS,
    });
    this.frame.setAttribute("sandbox", "allow-scripts");
    this.frame.style.height = height;
    this.holder.replaceChildren(this.frame);
  }

  clear() {
    this.frame = undefined;
    this.holder.replaceChildren();
  }

  matchPage() {
    const { lang, dataset } = document.documentElement;
    this.frame?.contentWindow?.postMessage({ lang, theme: dataset.theme }, "*");
  }
}
