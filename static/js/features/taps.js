// A quick second tap must not work whatever the first has put under the finger, nor repeat a step.
// So for a moment after each tap an unseen cover lies on the spot, and takes the next one.
import { targetOf, topDialog } from "./dom.js";

/** @typedef {{ x: number, y: number, control: Element | null, name: string | undefined }} Tap */

const COVERED_MS = 500;
const REACH_PX = 26;
const CONTROLS =
  "a[href], button, input, select, textarea, summary, map-view, plan-view, picture-view, dialog";
// These may be tapped in a run, for as long as they stay where they are.
const REPEATING = "[data-repeats], label, input, select, textarea, summary";

const cover = Object.assign(document.createElement("div"), { id: "tap-cover" });
// With a listener of its own, a browser does not hand its tap to the nearest button.
cover.addEventListener("click", (event) => event.stopPropagation());
cover.addEventListener("mousedown", (event) => event.preventDefault());

/** @type {Tap | null} */
let tap = null;
let timer = 0;
let isRedrawing = false;

/** @param {Element | undefined} element */
function controlOf(element) {
  const control = element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
  // Of a dialog, only the backdrop acts.
  return control?.matches("dialog") && control !== element ? null : control;
}

/** @param {Element | null} control */
const nameOf = (control) => control?.getAttribute("aria-label") ?? control?.textContent;

/** @param {Tap} tap */
const controlAt = ({ x, y }) =>
  controlOf(document.elementsFromPoint(x, y).find((element) => element !== cover));

/**
 * @param {Tap} tap
 * @param {Element | null} now the control that is on the spot now
 */
function isSafeToRepeat({ control, name }, now) {
  return (!control || control.matches(REPEATING)) && now === control && nameOf(now) === name;
}

/**
 * Around the finger, and over the whole of a button that is still there.
 * @param {Tap} tap
 * @param {Element | null} now the control that is on the spot now
 */
function areaToCover({ x, y, control }, now) {
  const box = now === control && control?.matches("button") && control.getBoundingClientRect();
  const left = Math.min(x - REACH_PX, box ? box.left : x);
  const top = Math.min(y - REACH_PX, box ? box.top : y);
  const width = Math.max(x + REACH_PX, box ? box.right : x) - left;
  const height = Math.max(y + REACH_PX, box ? box.bottom : y) - top;
  return { left, top, width, height };
}

function placeCover() {
  const now = tap && controlAt(tap);
  if (!tap || isSafeToRepeat(tap, now)) return cover.remove();
  for (const [edge, px] of Object.entries(areaToCover(tap, now)))
    cover.style.setProperty(edge, `${px}px`);
  // Anything outside the dialog on top is inert.
  const layer = topDialog() ?? document.body;
  if (cover.parentNode !== layer) layer.append(cover);
}

// Once for all the regions that a tap redraws, since finding the spot lays the page out.
function placeCoverAfterRedraw() {
  if (!tap || isRedrawing) return;
  isRedrawing = true;
  queueMicrotask(() => {
    isRedrawing = false;
    placeCover();
  });
}

// The moment begins once the app has answered the tap, however long that takes.
function startMoment() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = setTimeout(() => {
      tap = null;
      placeCover();
    }, COVERED_MS);
  });
}

/** @param {MouseEvent} click */
function tapped(click) {
  const target = targetOf(click);
  const byKeyboardOrScript = click.detail === 0;
  if (byKeyboardOrScript) return;
  if (target === cover) return startMoment();
  const control = controlOf(target);
  tap = { x: click.clientX, y: click.clientY, control, name: nameOf(control) };
  placeCover();
  startMoment();
}

addEventListener("click", tapped, { capture: true });
addEventListener("hashchange", () => tap && startMoment());
addEventListener("eastmark:drawn", placeCoverAfterRedraw);

// A key held down is the keyboard's double tap.
addEventListener("keydown", (event) => {
  const held = event.repeat && event.key === "Enter";
  if (held && !targetOf(event).matches("[data-repeats], textarea")) event.preventDefault();
});
