// Rewrites style sheets in place for older browsers.
// Usage: node lower.mjs LIGHTNINGCSS_FOLDER TARGETS_AS_JSON SHEET...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, browsers, ...sheets] = process.argv.slice(2);
/** @type {typeof import("lightningcss-wasm")} */
const { transform } = await import(pathToFileURL(join(folder, "wasm-node.mjs")).href);
const targets = JSON.parse(browsers);

for (const filename of sheets) {
  try {
    writeFileSync(filename, transform({ filename, code: readFileSync(filename), targets }).code);
  } catch (error) {
    const { loc, message } = /** @type {Error & { loc?: { line: number } }} */ (error);
    console.error(`${filename}, line ${loc?.line}: ${message}`);
    process.exitCode = 1;
  }
}
