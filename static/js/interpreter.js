// The interpreter that PyScript is given: Pyodide, begun early, with the bytecode of the
// standard library and the app as plain files. Those import faster than a zip does.
import { loadPyodide as load } from "../../runtime/pyodide/pyodide.mjs";

export { version } from "../../runtime/pyodide/pyodide.mjs";

const LIBRARY = "/lib/python3.14";

// Pyodide only logs a WebAssembly file that does not load, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...parts) => {
  const instance = instantiate(...parts);
  instance.catch(window.eastmark.boot.fail);
  return instance;
};

// A pack is gzip of one line of JSON, giving each file's size, and then the files end to end.
async function fetchPack(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`Could not load ${response.url}`);
  const unzipped = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let offset = bytes.indexOf("\n".charCodeAt()) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  const take = (size) => bytes.subarray(offset, (offset += size));
  return Object.entries(sizes).map(([name, size]) => [name, take(size)]);
}

function writeFiles(fileSystem, files) {
  for (const [name, content] of files) {
    const path = `${LIBRARY}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, content, { canOwn: true });
  }
}

const packs = Promise.all(["../../runtime/library.pack", "../eastmark.pack"].map(fetchPack));
const options = {
  indexURL: new URL("../../runtime/pyodide/", import.meta.url).href,
  env: { PYTHONPATH: LIBRARY },
  stderr: console.error,
  async fsInit(fileSystem) {
    writeFiles(fileSystem, (await packs).flat());
    window.eastmark.boot.showProgress(70, "Starting: waking Python");
  },
};
const interpreter = Promise.resolve(window.eastmark.boot.firstScreen).then(() => load(options));

export const loadPyodide = () => interpreter;
