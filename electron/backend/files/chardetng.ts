import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/*
 * Firefox's encoding detector. The package's own script imports its WebAssembly as a module, which Node 20 and a
 * CommonJS bundle cannot do, so its `detect` is called here directly. package.json pins the version for that reason.
 */

interface Chardetng {
  readonly memory: { readonly buffer: ArrayBuffer };
  __wbindgen_malloc(length: number): number;
  __wbindgen_free(at: number, length: number): void;
  /** Frees the bytes, and writes the place and length of its answer to `result`. */
  detect(result: number, at: number, length: number): void;
}

const RESULT_BYTES = 8;

let loaded: Chardetng | undefined;

function load(): Chardetng {
  const file = createRequire(import.meta.url).resolve('chardetng-wasm/dist/chardetng_wasm_bg.wasm');
  const glue = {
    __wbindgen_throw(): never {
      throw new Error('The encoding detector failed.');
    },
  };
  const module = new WebAssembly.Module(readFileSync(file));
  return new WebAssembly.Instance(module, { './chardetng_wasm_bg.js': glue }).exports as unknown as Chardetng;
}

/** The name of the likeliest encoding, as the Encoding Standard has it. */
export function detect(bytes: Uint8Array): string {
  const wasm = (loaded ??= load());
  const [result, input] = [RESULT_BYTES, bytes.length].map((length) => wasm.__wbindgen_malloc(length));
  new Uint8Array(wasm.memory.buffer).set(bytes, input);
  wasm.detect(result, input, bytes.length);
  const [at, length] = new Uint32Array(wasm.memory.buffer, result, 2);
  const name = Buffer.from(wasm.memory.buffer, at, length).toString();
  wasm.__wbindgen_free(at, length);
  wasm.__wbindgen_free(result, RESULT_BYTES);
  return name;
}
