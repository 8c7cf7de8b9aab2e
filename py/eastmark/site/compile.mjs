// Compiles each .py file under the working folder to a .pyc beside it, with the browser's Python.
// Usage: node compile.mjs PYODIDE_FOLDER STANDARD_LIBRARY
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, stdLibURL] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// A fixed seed orders set constants alike in every build. Tracebacks need lines but not columns,
// which would add a quarter to the download.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/sources", process.cwd());
pyodide.runPython(readFileSync(new URL("lean.py", import.meta.url), "utf8"));
process.exitCode = pyodide.runPython('compile_folder(Path("/sources"))');
