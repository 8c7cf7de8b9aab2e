// Keeps the keyboard's place when a redraw removes, disables or moves the control that has it.
const CONTROLS = "a[href], button, summary, select, input[type=checkbox], input[type=radio]";

export const viewOf = (root) => {
  const { route, view } = root.firstElementChild?.dataset ?? {};
  return route ?? view;
};

const purposeOf = (control) => control.dataset.on ?? control.getAttribute("href");
const usable = (control) => !control.disabled && control.getClientRects().length > 0;

// Where the focus is within a region, or nothing if it is elsewhere.
export function placeIn(region) {
  const control = document.activeElement;
  if (!region?.contains(control)) return null;
  const index = [...region.querySelectorAll(CONTROLS)].indexOf(control);
  return { region, view: viewOf(region), control, purpose: purposeOf(control), index };
}

// The same control, or else its nearest neighbour. Never another text field, which would raise a
// tablet's keyboard.
function successor({ region, view, control, purpose, index }) {
  const survives = control.isConnected && !control.disabled;
  if (survives && purposeOf(control) === purpose) return control;
  if (viewOf(region) !== view) return region;
  const controls = [...region.querySelectorAll(CONTROLS)];
  const same = (other) => purpose && purposeOf(other) === purpose && usable(other);
  const before = controls.slice(0, Math.max(0, index));
  const neighbours = index < 0 ? [] : [...controls.slice(index), ...before.reverse()];
  return controls.find(same) ?? (survives ? control : (neighbours.find(usable) ?? region));
}

export function returnTo(place) {
  if (!place) return;
  const control = successor(place);
  if (control === document.activeElement) return;
  const takesFocus = control !== place.region || control.hasAttribute("tabindex");
  (takesFocus ? control : document.getElementById("panel")).focus({ preventScroll: true });
}

// Going to a panel takes the focus there, which also lowers a tablet's keyboard after a search.
document.addEventListener("click", ({ target }) => {
  if (target.closest("#nav a, #search-results a")) document.getElementById("panel").focus();
});
