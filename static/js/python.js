// Starts PyScript, and reports its progress and its failures to the title page.
import { hooks } from "../../runtime/pyscript/core.js";

const { fail, showProgress } = window.eastmark.boot;

// PyScript builds this hook with `Function`, which the content security policy forbids.
// It serves only workers, and the app has none.
hooks.worker.onBeforeRunAsync.clear();

// Pyodide only logs a WebAssembly file that does not load, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...parts) => {
  const instance = instantiate(...parts);
  instance.catch(fail);
  return instance;
};

// PyScript hands an uncaught Python exception to `stderr`.
hooks.main.onReady.add(({ io }) => {
  const { stderr } = io;
  io.stderr = (output) => {
    if (output instanceof Error) fail(output);
    stderr(output);
  };
});

const STEPS = {
  "Loading Pyodide": [15, "Fetching Python"],
  "Loading interpreter": [65, "Starting Python"],
  "Loaded interpreter": [80, "Opening the rules"],
  "Loaded Pyodide": [95, "Laying the table"],
};
addEventListener("py:progress", ({ detail }) => {
  if (detail in STEPS) showProgress(...STEPS[detail]);
});
