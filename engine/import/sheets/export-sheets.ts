import { strToU8 } from 'fflate';
import type { Episode } from '../../core/ruleset';
import type { Authoring } from '../../editing/authoring';
import { thingsIn } from '../../editing/things';
import { cellOf } from './cells';
import { columnsOf } from './columns';
import { writeCsv } from './csv';

/** A file for each kind of card. One without cards has its headings, to start from. */
export function sheetFiles(
  { guide, sheets }: Authoring,
  episode: Episode,
): { name: string; bytes: Uint8Array }[] {
  return sheets.map(({ list }) => {
    const columns = columnsOf(guide, list);
    const rows = thingsIn(episode, list).map((card) => columns.map((column) => cellOf(guide, column, card)));
    return { name: `${list}.csv`, bytes: strToU8(writeCsv([columns.map(({ key }) => key), ...rows])) };
  });
}
