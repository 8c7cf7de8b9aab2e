// A control names its own keys in aria-keyshortcuts.
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio])";
const EVEN_IN_A_FIELD = "Control+K";

function shortcutOf(event) {
  const command = event.ctrlKey || event.metaKey;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  return (command ? "Control+" + (event.shiftKey ? "Shift+" : "") : "") + key;
}

document.addEventListener("keydown", (event) => {
  if (!event.key || event.altKey || document.querySelector("dialog[open]")) return;
  const shortcut = shortcutOf(event);
  if (event.target.matches(FIELDS) && shortcut !== EVEN_IN_A_FIELD) return;
  const control = document.querySelector(`[aria-keyshortcuts~="${CSS.escape(shortcut)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else if (!event.repeat) control.click();
});
