import type { Board, Face } from '../../../engine/print/components';
import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';
import { POKER } from '../../../engine/print/sizes';
import type { Design, PrintModule } from '../print-module';

export const BOARD_DESIGNS: Record<string, Design> = {};

/** A whole board as one face, at the scale that takes the tokens, or smaller if it must fit a size. */
export function boardFace(_module: PrintModule, board: Board, within = POKER): Face {
  return { design: 'board', content: board.content, ...within };
}

export function boardPages(_module: PrintModule, _boards: Board[], _job: PrintJob): Page[] {
  return [];
}
