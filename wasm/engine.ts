import factory from "brandtrace:engine";
import { BrandtraceError } from "./error.ts";

/** The Session of wasm/bindings.cpp. A view of its memory is valid until the next call. */
interface Binding {
  input(size: number): Uint8Array;
  push(size: number): void;
  hash(size: number): void;
  digest(): string;
  call(name: string, request: string): Uint8Array;
  write(name: string, request: string, sink: (chunk: Uint8Array) => void): void;
  delete(): void;
}

export interface EngineModule {
  /** `refuse` gets a Refusal as JSON in place of each C++ exception, and throws. */
  Session: new (
    refuse: (refusal: string) => never,
  ) => Binding;
}

export type EngineFactory = (options: {
  instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): void;
}) => Promise<EngineModule>;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function refuse(refusal: string): never {
  throw new BrandtraceError(JSON.parse(refusal));
}

/** The crossing into WASM: text and bytes in, JSON or bytes out. */
export class Engine {
  private constructor(private readonly binding: Binding) {}

  static async start(module: WebAssembly.Module): Promise<Engine> {
    const { Session } = await new Promise<EngineModule>((resolve, reject) => {
      factory({
        instantiateWasm: (imports, ready) => void WebAssembly.instantiate(module, imports).then(ready, reject),
      }).then(resolve, reject);
    });
    return new Engine(new Session(refuse));
  }

  call<Result>(name: string, request: object = {}): Result {
    return JSON.parse(decoder.decode(this.binding.call(name, JSON.stringify(request))));
  }

  push(text: string): void {
    // A UTF-16 unit takes at most three bytes.
    this.binding.push(encoder.encodeInto(text, this.binding.input(text.length * 3)).written);
  }

  hash(bytes: Uint8Array): void {
    this.binding.input(bytes.length).set(bytes);
    this.binding.hash(bytes.length);
  }

  digest(): string {
    return this.binding.digest();
  }

  write(name: string, request: object, sink: (chunk: Uint8Array) => void): void {
    this.binding.write(name, JSON.stringify(request), sink);
  }

  close(): void {
    this.binding.delete();
  }
}
