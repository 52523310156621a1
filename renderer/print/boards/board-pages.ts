import { type BoardKey, type BoardPart, layOutPart } from '../../../engine/print/boards/faces';
import { tile } from '../../../engine/print/boards/tiling';
import type { Board } from '../../../engine/print/components';
import { furnished, roomOn } from '../../../engine/print/furniture';
import type { PrintJob } from '../../../engine/print/job';
import type { Page } from '../../../engine/print/pages';
import { PAPERS, type Size, turned } from '../../../engine/print/sizes';
import type { Design, PrintModule } from '../print-module';
import { boxOf, playingSize } from './board-painting';
import BoardCut from './BoardCut.svelte';
import BoardKeyPage from './BoardKey.svelte';
import BoardPartPage from './BoardPart.svelte';
import Collage from './Collage.svelte';
import { artOf } from './swatches';
import WholeBoard from './WholeBoard.svelte';

export const BOARD_DESIGNS: Record<string, Design> = {
  board: WholeBoard,
  'board-key': BoardKeyPage,
  'board-part': BoardPartPage,
  'board-cut': BoardCut,
  collage: Collage,
};

/** For each board, its page with the key and then its parts. */
export function boardPages(module: PrintModule, boards: Board[], { episode, settings }: PrintJob): Page[] {
  const paper = PAPERS[settings.paper];
  const papers = [paper, turned(paper)];
  const windows = papers.map((each): Size => {
    const { width, height } = layOutPart(roomOn(each)).window;
    return { width, height };
  });

  return boards.flatMap((board, place) => {
    const art = artOf(module.boards!, board);
    const size = playingSize(art);
    const features = art.features().map((area) => boxOf(art, area));
    const tiling = tile(size, features, windows);
    const pageOf = (on: Size, design: string, content: BoardKey | BoardPart, name: string): Page => {
      const { x, y, ...room } = roomOn(on);
      const owner = { name: board.name, path: board.path };
      const page = {
        ...on,
        placements: [{ face: { design, content, ...room }, x, y, owner }],
        lines: [],
        label: `Map ${place + 1}, ${name.toLowerCase()}`,
        bookmarks: [['Maps', board.name, name]],
      };
      return furnished(page, { title: episode.title, subject: board.name });
    };
    return [
      {
        ...pageOf(paper, 'board-key', { board, tiling }, 'Key'),
        wholeBoard: { design: 'board-cut', content: { board, x: 0, y: 0 }, ...size },
      },
      ...tiling.parts.map((_, index) =>
        pageOf(
          papers[windows.indexOf(tiling.window)],
          'board-part',
          { board, tiling, index },
          `Part ${index + 1}`,
        ),
      ),
    ];
  });
}
