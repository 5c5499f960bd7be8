// Adds packs of the islands' code to the main module. A pack is a module of its own, which puts its
// functions into the main one's table and its data into the main one's memory.

/** @type {WebAssembly.Exports} */
let mainExports;
/** @type {Map<number, Promise<void>>} */
const loading = new Map();

/** @param {string} name a file beside this one */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} did not load: ${response.status}`);
  return response;
}

/** @param {number} number @param {Promise<WebAssembly.Exports>} main */
async function install(number, main) {
  const response = await download(`pack-${number}.wasm`);
  const pack = await WebAssembly.compile(await response.arrayBuffer());
  mainExports = await main;
  await WebAssembly.instantiate(pack, { __wasm_split: mainExports });
}

/**
 * A pack is installed once; one that failed to load is tried again.
 * @param {number} number @param {Promise<WebAssembly.Exports>} main
 */
export function loadPack(number, main) {
  if (!loading.has(number)) {
    const installed = install(number, main);
    installed.catch(() => loading.delete(number));
    loading.set(number, installed);
  }
  return loading.get(number);
}

/**
 * The main module calls this before an island's code, which is in place by then.
 * @param {number} callback its place in the table @param {number} argument
 */
export function confirmLoaded(callback, argument) {
  const table = /** @type {WebAssembly.Table} */ (mainExports.__indirect_function_table);
  table.get(callback)(argument, true);
}
