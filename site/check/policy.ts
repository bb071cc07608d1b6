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

const EMPTY_SCRIPT = "postMessage(0)";
const DATA_ADDRESS = `data:text/javascript,${EMPTY_SCRIPT}`;

const blobAddress = (script: string): string =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

async function startsWorker(address: string): Promise<boolean> {
  const worker = new Worker(address);
  const hasStarted = await new Promise<boolean>((resolve) => {
    worker.addEventListener("message", () => resolve(true));
    worker.addEventListener("error", () => resolve(false));
  });
  worker.terminate();
  return hasStarted;
}

type Need = [source: string, isAllowed: () => boolean | Promise<boolean>];

const BOTH_NEED: Need[] = [
  ["script-src 'unsafe-inline'", runsInlineScripts],
  ["script-src 'unsafe-eval'", evaluatesText],
];

const NEEDS: Record<"js" | "python", Need[]> = {
  js: [...BOTH_NEED, ["worker-src blob:", () => startsWorker(blobAddress(EMPTY_SCRIPT))]],
  python: [
    ...BOTH_NEED,
    ["script-src blob:", () => import(blobAddress("")).then(() => true)],
    ["worker-src data:", () => startsWorker(DATA_ADDRESS)],
  ],
};

async function lacking(needs: Need[]): Promise<string> {
  const results = await Promise.all(
    needs.map(([, isAllowed]) =>
      Promise.resolve()
        .then(isAllowed)
        .catch(() => false),
    ),
  );
  return needs.flatMap(([source], place) => (results[place] ? [] : [source])).join(" or ");
}

const probes: Partial<Record<keyof typeof NEEDS, Promise<string>>> = {};

/** Fails with what the policy lacks, in its own words. */
export async function ensureAllowed(language: keyof typeof NEEDS): Promise<void> {
  const sources = await (probes[language] ??= lacking(NEEDS[language]));
  if (sources) {
    throw new Error(
      `this site's security policy does not allow ${sources}, which the sandbox needs`,
    );
  }
}
