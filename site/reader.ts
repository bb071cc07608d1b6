// Works for the page, on a thread of its own. A reply is bytes, or the cause of a refusal as a string,
// or an `Error` if the worker can do no more.
//
// To read, a message holds the files, which are the same every time, and the user's answers. The
// browser decodes text here, and the rest is `src/format/intake.rs`. Any other message is an order:
// see `src/worker/`.

/// <reference lib="webworker" />
declare const self: DedicatedWorkerGlobalScope;

interface Intake {
  admit(name: string, bytes: number): boolean;
  refuse(name: string, cause: string): void;
  add_text(name: string, text: string): void;
  choose_picture(names: string[]): number | undefined;
  add_picture(name: string, bytes: Uint8Array): void;
  read(answers: string): Uint8Array;
}

type Reading = [files: File[], answers: string];
type Order = [order: Uint8Array, address: string];

interface OrderFiller {
  fill(...order: Order): Uint8Array;
}

const isOrder = (message: Reading | Order): message is Order => message[0] instanceof Uint8Array;

declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  Intake: { new (): Intake; is_picture(head: Uint8Array): boolean };
  OrderFiller: new () => OrderFiller;
};

importScripts("mazelab-reader.js");

const bytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function take(files: File[]): Promise<Intake> {
  const intake = new wasm_bindgen.Intake();
  const pictures: File[] = [];
  for (const file of files.filter(({ name, size }) => intake.admit(name, size))) {
    const head = await bytes(file.slice(0, 64)).catch(() => undefined);
    if (!head) intake.refuse(file.name, "it is a folder, or has changed since it was picked");
    else if (wasm_bindgen.Intake.is_picture(head)) pictures.push(file);
    // UTF-8, or UTF-16 after a byte-order mark.
    else intake.add_text(file.name, new FileReaderSync().readAsText(file));
  }
  const chosen = pictures[intake.choose_picture(pictures.map(({ name }) => name)) ?? -1];
  if (chosen) {
    intake.add_picture(chosen.name, await bytes(chosen));
    const others = pictures.filter((picture) => picture !== chosen);
    for (const { name } of others) intake.refuse(name, "one picture opens at a time");
  }
  return intake;
}

let loaded: Promise<unknown> | undefined;
let taken: Promise<Intake> | undefined;
let filler: OrderFiller | undefined;

async function answer(message: Reading | Order): Promise<Uint8Array> {
  await (loaded ??= wasm_bindgen({ module_or_path: "mazelab-reader_bg.wasm" }));
  if (isOrder(message)) return (filler ??= new wasm_bindgen.OrderFiller()).fill(...message);
  const [files, answers] = message;
  return (await (taken ??= take(files))).read(answers);
}

self.addEventListener("message", ({ data }: MessageEvent<Reading | Order>) => {
  const task = isOrder(data) ? "make" : "read";
  answer(data)
    // A refusal is thrown as its cause.
    .catch((error: unknown) =>
      typeof error === "string"
        ? error
        : new Error(`the browser could not ${task} it (${String(error)})`),
    )
    .then((reply) => self.postMessage(reply));
});
