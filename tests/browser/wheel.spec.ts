// The wheel, as a teacher installs it: into an empty environment, away from the checkout.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { expect, test } from "./lab";

test("pip installs the command, which checks a file and marks a class", () => {
  test.slow();
  const wheel = readdirSync("target").find((name) => name.endsWith(".whl"));
  const folder = mkdtempSync(`${tmpdir()}/mazelab-wheel-`);
  try {
    execFileSync("python3", ["-m", "venv", `${folder}/env`]);
    copyFileSync("tests/searches/records.py", `${folder}/astar.py`);
    const options = { cwd: folder, env: { PATH: `${folder}/env/bin` }, encoding: "utf8" } as const;
    execFileSync("pip", ["install", "--no-index", resolve("target", wheel)], options);
    expect(execFileSync("mazelab", ["check", "astar.py"], options)).toContain("Passed all 80");
    execFileSync("mazelab", ["mark", "--out", "marks", "astar.py"], options);
    expect(readFileSync(`${folder}/marks/marks.csv`, "utf8")).toContain("\nastar.py,1,");
  } finally {
    rmSync(folder, { recursive: true });
  }
});
