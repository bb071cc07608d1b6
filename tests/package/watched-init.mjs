import init from "mazelab";

/** Loads the package twice at once, which must load it once, and gives its WebAssembly's memory. */
export async function initAndGetMemory() {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    // Node has WebAssembly of its own.
    if (made.instance?.exports.engine_route) memory = made.instance.exports.memory;
    return made;
  };
  await Promise.all([init(), init()]);
  return memory;
}
