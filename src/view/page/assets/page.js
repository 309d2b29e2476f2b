// What belongs to the whole page: keys, links, language, theme and copying.
/* global Viewer */

const viewers = Array.from(
  document.querySelectorAll(".viewer"),
  (root) => new Viewer(/** @type {HTMLElement} */ (root)),
);

/** @type {Record<string, string>} */
const KEY_ACTIONS = {
  " ": "play",
  ArrowLeft: "back",
  ArrowRight: "forward",
  "Shift+ArrowLeft": "turnBack",
  "Shift+ArrowRight": "turnForward",
  Home: "first",
  End: "last",
  "+": "faster",
  "=": "faster",
  "-": "slower",
};

/** The one whose board is most in sight, if a third of any is. */
function viewerInSight() {
  const shares = viewers.map(({ board }) => {
    const { top, bottom, height } = board.canvas.getBoundingClientRect();
    return (Math.min(bottom, innerHeight) - Math.max(top, 0)) / Math.min(height, innerHeight);
  });
  return viewers[shares.indexOf(Math.max(1 / 3, ...shares))];
}

/** A control keeps the focus after a click, but only one reached by Tab should keep the keys. */
let focusCameByPointer = false;

function dropPointerFocus() {
  if (focusCameByPointer && document.activeElement instanceof HTMLElement)
    document.activeElement.blur();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Tab") focusCameByPointer = false;
  const target = /** @type {Element} */ (event.target);
  const owners = event.key === " " ? "button, select, summary" : "select, .turn";
  const ownsKey = !focusCameByPointer && target.matches(owners);
  if (ownsKey || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = (event.shiftKey && KEY_ACTIONS[`Shift+${event.key}`]) || KEY_ACTIONS[event.key];
  if (!action) return;
  dropPointerFocus();
  const viewer = viewerInSight();
  if (!viewer) return;
  event.preventDefault();
  viewer.actions[action]();
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const viewer = viewers.find(({ root }) => root.id === (link.get("view") ?? "replay"));
  const step = Number.parseInt(link.get("step") ?? "");
  if (!viewer || Number.isNaN(step)) return;
  viewer.jump(step);
  if (link.has("view")) viewer.root.scrollIntoView();
}

let addressTimer = 0;

/** Waits for a pause, since browsers limit how often the address may change. @param {Event} event */
function keepAddress({ target }) {
  const viewer = viewers.find(({ root }) => root === target);
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => history.replaceState(null, "", viewer?.link), 200);
}

const redrawAll = () => viewers.forEach((viewer) => viewer.refresh());

function switchTheme() {
  const root = document.documentElement;
  root.dataset.theme = getComputedStyle(root).colorScheme === "dark" ? "light" : "dark";
  redrawAll();
}

function switchLanguage() {
  document.documentElement.lang = document.documentElement.lang === "ko" ? "en" : "ko";
  document.title = /** @type {HTMLElement} */ (document.querySelector("h1")).innerText;
  redrawAll();
}

/** @param {Element} button */
async function copyBeside(button) {
  const source = /** @type {HTMLElement} */ (button.closest(".copyable")?.querySelector("pre"));
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
  } catch {
    // Without the clipboard, leave the text selected for the reader to copy.
    source.hidden = false;
    getSelection()?.selectAllChildren(source);
    return;
  }
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
}

addEventListener("keydown", onKey);
addEventListener("pointerdown", () => (focusCameByPointer = true));
addEventListener("scroll", () => {
  // These two would take the keys that should scroll.
  if (document.activeElement?.matches("select, [type=range]") && !viewerInSight())
    dropPointerFocus();
});
addEventListener("hashchange", followLink);
addEventListener("step", keepAddress);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawAll);
document.querySelector("#theme")?.addEventListener("click", switchTheme);
document.querySelector("#language")?.addEventListener("click", switchLanguage);
for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", () => copyBeside(button));
}
followLink();
