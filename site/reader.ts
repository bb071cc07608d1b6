// Reads files for the page, on a thread of its own. The browser decodes text and pictures here, and
// the rest is `src/format/intake.rs`.
//
// A message holds the files, which are the same every time, and the user's answers. The reply is
// JSON in bytes, or else the cause of a failure.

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

declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  Intake: { new (): Intake; is_picture(head: Uint8Array): boolean };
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
  await wasm_bindgen({ module_or_path: "mazelab-reader_bg.wasm" });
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

let taken: Promise<Intake> | undefined;

self.addEventListener("message", ({ data: [files, answers] }: MessageEvent<[File[], string]>) => {
  (taken ??= take(files))
    .then((intake) => intake.read(answers))
    .catch((error: unknown) => `the browser could not read it (${String(error)})`)
    .then((reply) => self.postMessage(reply));
});
