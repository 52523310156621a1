import { getContext } from 'svelte';
import type { PrintModule } from './print-module';

export const PRINT_MODULE = Symbol();

/** For a design that has other faces or a board inside it. Call while it starts. */
export function usePrintModule(): PrintModule {
  return getContext<() => PrintModule>(PRINT_MODULE)();
}
