// What scripts/test has built for the browser tests. They compile nothing of Mazelab themselves.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const siteFolder = process.env.MAZELAB_SITE ?? "dist";

/** Holds the command and the library. */
export const nativeFolder = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug");

export const commandPath = resolve(nativeFolder, "mazelab");

/** What the `mazelab` command prints. It must succeed. */
export function command(...args: string[]) {
  return execFileSync(commandPath, args, { encoding: "utf8" });
}
