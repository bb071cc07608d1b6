// Pyodide as one module, which the page fetches and hands to `python-worker.ts`.

export { loadPyodide } from "pyodide";
// @ts-expect-error The glue has no types.
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
export { default as lock } from "pyodide/pyodide-lock.json";
