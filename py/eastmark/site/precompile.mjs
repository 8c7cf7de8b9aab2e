// Imports modules from the working folder in the browser's Python, for startup/precompiled.py.
// Usage: node precompile.mjs PYODIDE_FOLDER STANDARD_LIBRARY
// The folder's modules.json names them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", EASTMARK_GATHERING: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/app", process.cwd());
const modules = pyodide.toPy(JSON.parse(readFileSync("modules.json", "utf8")));
try {
  pyodide.pyimport("precompiled").gather("/app", modules);
} catch (error) {
  // Node would print the whole of Pyodide's one line of source with it.
  console.error(String(error));
  process.exitCode = 1;
}
