import { strToU8 } from 'fflate';
import type { Episode } from '../../core/ruleset';
import type { Authoring } from '../../editing/authoring';
import { thingsIn } from '../../editing/things';
import { cellOf } from './cells';
import { shownColumns } from './columns';
import { writeCsv } from './csv';

/** A file for each kind of card. One without cards has its headings, to start from. */
export function sheetFiles(authoring: Authoring, episode: Episode): { name: string; bytes: Uint8Array }[] {
  const { guide, sheets } = authoring;
  return sheets.map(({ list }) => {
    const columns = shownColumns(authoring, list);
    const rows = thingsIn(episode, list).map((card) => columns.map((column) => cellOf(guide, column, card)));
    return { name: `${list}.csv`, bytes: strToU8(writeCsv([columns.map(({ key }) => key), ...rows])) };
  });
}
