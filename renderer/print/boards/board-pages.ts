import type { Board } from '../../../engine/print/components';
import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';
import type { Design, PrintModule } from '../print-module';
import BoardCut from './BoardCut.svelte';
import BoardKey from './BoardKey.svelte';
import BoardPart from './BoardPart.svelte';
import WholeBoard from './WholeBoard.svelte';

export const BOARD_DESIGNS: Record<string, Design> = {
  board: WholeBoard,
  'board-key': BoardKey,
  'board-part': BoardPart,
  'board-cut': BoardCut,
};

export function boardPages(_module: PrintModule, _boards: Board[], _job: PrintJob): Page[] {
  return [];
}
