// All that the engine may use beyond the language: what Node, the window and workers have in common.

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean });
  decode(bytes: Uint8Array, options?: { stream?: boolean }): string;
}

declare function structuredClone<Value>(value: Value): Value;
