// What wasm-bindgen's glue uses in place of the global `TextEncoder` and `TextDecoder`, which Jest's
// jsdom lacks. Only short texts pass: options, seeds and messages.

export class TextEncoder {
  encode(text: string): Uint8Array {
    const escaped = encodeURIComponent(text.replace(/\p{Surrogate}/gu, "\uFFFD"));
    const byte = (part: string): number =>
      part.length === 1 ? part.charCodeAt(0) : parseInt(part.slice(1), 16);
    return Uint8Array.from(escaped.match(/%..|./g) ?? [], byte);
  }
}

export class TextDecoder {
  decode(bytes: Uint8Array = new Uint8Array()): string {
    const escaped = Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`);
    return decodeURIComponent(escaped.join(""));
  }
}
