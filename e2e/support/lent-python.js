// Stands in for static/js/interpreter.js: a tab takes the running Python of the tab that opened it.
export { version } from "../../runtime/pyodide/pyodide.mjs";

// These keep hold of the window that they were imported in.
const FORGET_THE_LAST_PAGE = `
import sys

for name in [name for name in sys.modules if name == "js" or name.startswith("eastmark.browser")]:
    del sys.modules[name]
`;

async function borrow() {
  if (!opener) return (await import("./own-interpreter.js")).loadPyodide();
  // Tests hold or spoil a start at this request.
  const pack = await fetch(new URL("../eastmark.pack", import.meta.url), { method: "HEAD" });
  if (!pack.ok) throw new Error(`Could not load ${pack.url}`);
  await eastmarkLanguage.arriving;
  opener.python.registerJsModule("js", window);
  opener.python.runPython(FORGET_THE_LAST_PAGE);
  window.pythonIsLent = true;
  return opener.python;
}

const python = borrow();
export const loadPyodide = () => python;
