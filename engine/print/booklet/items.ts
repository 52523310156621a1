// A leaflet taken apart into the items that a column is filled with.
import type { Passage } from '../../core/rulebook';
import type { Face, Leaflet } from '../components';
import type { LeafletBlock, TableColumn } from './blocks';

export interface TextItem {
  kind: 'title' | 'lead' | 'heading' | 'subheading' | 'paragraph' | 'story' | 'point' | 'entry';
  passages: Passage[];
  /** Of a point in a numbered list. */
  number?: number;
  term?: string;
  emblem?: string;
  /** It began in the column before. */
  isContinued?: boolean;
  /** Its last passage ends in the next column. */
  breaksOff?: boolean;
  /** It introduces the next item, and so may not end a column. */
  leadsOn?: boolean;
}

export interface RowItem {
  kind: 'row';
  columns: TableColumn[];
  /** The row of titles has none. */
  cells?: string[];
  isForm?: boolean;
  leadsOn?: boolean;
}

export type Item = TextItem | RowItem | Extract<LeafletBlock, { kind: 'figure' | 'track' }>;

/** Items that are set to one width, in one column or two. */
export interface Band {
  isWide: boolean;
  items: Item[];
}

export const isText = (item: Item): item is TextItem => 'passages' in item;

export const textOf = ({ passages }: TextItem): string => passages.map(({ text }) => text).join(' ');

export function figureAt(face: Face, width: number): Face {
  return { ...face, width, height: (face.height * width) / face.width };
}

const caption = (kind: TextItem['kind'], text: string): TextItem => ({
  kind,
  passages: [{ text }],
  leadsOn: true,
});

/** Rulings that follow one another become one, to be marked once. */
function joined(passages: Passage[]): Passage[] {
  const runs: Passage[] = [];
  for (const { text, ours } of passages) {
    const last = runs.at(-1);
    if (last && last.ours === ours) last.text += ` ${text}`;
    else runs.push({ text, ours });
  }
  return runs;
}

function itemsOf(block: LeafletBlock, next: LeafletBlock | undefined): Item[] {
  switch (block.kind) {
    case 'subheading':
      return [caption('subheading', block.text)];
    case 'story':
      return block.text
        .split(/\n\s*\n/)
        .filter((text) => text.trim())
        .map((text) => ({ kind: 'story', passages: [{ text: text.trim() }] }));
    case 'paragraph': {
      const leadsOn = next !== undefined && ['list', 'glossary', 'track', 'table'].includes(next.kind);
      return [{ kind: 'paragraph', passages: joined(block.passages), leadsOn }];
    }
    case 'list':
      return block.items.map((passages, index) => ({
        kind: 'point',
        passages: joined(passages),
        number: block.ordered ? index + 1 : undefined,
      }));
    case 'glossary':
      return block.entries.map((entry) => ({ kind: 'entry', ...entry, passages: joined(entry.passages) }));
    case 'table': {
      const { columns, rows, isForm } = block;
      return [undefined, ...rows].map((cells, index) => ({
        kind: 'row',
        columns,
        cells,
        isForm,
        leadsOn: index < rows.length && (isForm || index === 0),
      }));
    }
    default:
      return [block];
  }
}

/** The leaflet's bands, in runs that each begin a page. */
export function runsOf({ name, subtitle, sections }: Leaflet): Band[][] {
  const masthead = [caption('title', name), ...(subtitle ? [caption('lead', subtitle)] : [])];
  const runs: Band[][] = [[{ isWide: true, items: masthead }]];
  for (const { title, blocks, isWide = false, startsPage } of sections) {
    if (startsPage) runs.push([]);
    const bands = runs[runs.length - 1];
    const items = [
      ...(title ? [caption('heading', title)] : []),
      ...blocks.flatMap((block, index) => itemsOf(block, blocks[index + 1])),
    ];
    const last = bands.at(-1);
    if (last?.isWide === isWide) last.items = last.items.concat(items);
    else bands.push({ isWide, items });
  }
  return runs;
}
