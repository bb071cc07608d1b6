// The sandbox's frame inherits the host's security policy. What that forbids would fail there without a
// word, so each thing that the sandbox needs is first tried in the page.

function runsInlineScripts(): boolean {
  const script = document.createElement("script");
  script.text = "document.currentScript.dataset.ran = 'yes'";
  document.head.append(script);
  script.remove();
  return "ran" in script.dataset;
}

function evaluatesText(): boolean {
  // oxlint-disable-next-line no-eval
  return (0, eval)("true") === true;
}

async function startsWorkers(): Promise<boolean> {
  const address = URL.createObjectURL(new Blob(["postMessage(0)"]));
  const worker = new Worker(address);
  const hasStarted = await new Promise<boolean>((resolve) => {
    worker.addEventListener("message", () => resolve(true));
    worker.addEventListener("error", () => resolve(false));
  });
  worker.terminate();
  URL.revokeObjectURL(address);
  return hasStarted;
}

const NEEDS: [source: string, isAllowed: () => boolean | Promise<boolean>][] = [
  ["script-src 'unsafe-inline'", runsInlineScripts],
  ["script-src 'unsafe-eval'", evaluatesText],
  ["worker-src blob:", startsWorkers],
];

/** What the policy lacks, in its own words, if anything. */
export async function forbidden(): Promise<string | undefined> {
  const results = await Promise.all(
    NEEDS.map(([, isAllowed]) =>
      Promise.resolve()
        .then(isAllowed)
        .catch(() => false),
    ),
  );
  const lacking = NEEDS.filter((_, place) => !results[place]).map(([source]) => source);
  return lacking.join(" or ") || undefined;
}
