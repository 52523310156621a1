import { getContext } from 'svelte';
import type { BoardPainting } from './boards/board-painting';
import type { PrintModule } from './print-module';

export const PRINT_MODULE = Symbol();

/** For a design that has other faces or a board inside it. Call while it starts. */
export function usePrintModule(): PrintModule {
  return getContext<() => PrintModule>(PRINT_MODULE)();
}

/** For the designs of a board, which only a game with boards ever has drawn. */
export function useBoardPainting(): BoardPainting {
  return usePrintModule().boards!;
}

/** What a face is drawn for. */
export type Purpose = 'preview' | 'pdf' | 'picture';

export const PURPOSE = Symbol();

export function usePurpose(): Purpose {
  return getContext<Purpose | undefined>(PURPOSE) ?? 'preview';
}
