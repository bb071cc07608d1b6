// Works for the page, on a thread of its own. A reply is bytes, or else the cause of a failure.
//
// To read, a message holds the files, which are the same every time, and the user's answers. The
// browser decodes text and pictures here, and the rest is `src/format/intake.rs`. To write, it holds
// the three texts of an order: see `src/lab/order.rs`.

/// <reference lib="webworker" />
declare const self: DedicatedWorkerGlobalScope;

interface Intake {
  admit(name: string, bytes: number): boolean;
  refuse(name: string, cause: string): void;
  add_text(name: string, text: string): void;
  wants_a_picture(): boolean;
  add_picture(name: string, bytes: Uint8Array): boolean;
  add_pixels(name: string, width: number, rgba: Uint8Array): void;
  read(answers: string): Uint8Array;
}

type Reading = [files: File[], answers: string];
type Order = [link: string, format: string, address: string];

declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  Intake: { new (): Intake; is_picture(head: Uint8Array): boolean };
  fill_order(...order: Order): Uint8Array;
};

importScripts("mazelab-reader.js");

const bytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

async function decode(file: File): Promise<ImageData> {
  // A robot's map means its greys exactly.
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

async function addPicture(intake: Intake, file: File): Promise<void> {
  if (intake.add_picture(file.name, await bytes(file))) return;
  const pixels = await decode(file).catch(() => undefined);
  if (pixels) intake.add_pixels(file.name, pixels.width, new Uint8Array(pixels.data.buffer));
  else intake.refuse(file.name, "the picture is damaged");
}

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
  const [first, ...others] = pictures;
  if (first && intake.wants_a_picture()) {
    await addPicture(intake, first);
    for (const { name } of others) intake.refuse(name, "one picture opens at a time");
  }
  return intake;
}

let loaded: Promise<unknown> | undefined;
let taken: Promise<Intake> | undefined;

async function answer(message: Reading | Order): Promise<Uint8Array> {
  await (loaded ??= wasm_bindgen({ module_or_path: "mazelab-reader_bg.wasm" }));
  if (message.length === 3) return wasm_bindgen.fill_order(...message);
  const [files, answers] = message;
  return (await (taken ??= take(files))).read(answers);
}

self.addEventListener("message", ({ data }: MessageEvent<Reading | Order>) => {
  const task = data.length === 3 ? "make" : "read";
  answer(data)
    // A refusal is thrown as its cause.
    .catch((error: unknown) =>
      typeof error === "string" ? error : `the browser could not ${task} it (${String(error)})`,
    )
    .then((reply) => self.postMessage(reply));
});
