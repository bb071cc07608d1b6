// What `scripts/bench` bundles with the packed package, for search.bench.ts to call.
export { editsAndQueries, flowFields, preparedTerrain } from "./changing";
export { race } from "./races";
