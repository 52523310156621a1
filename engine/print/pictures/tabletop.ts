// A whole game as a saved object for Tabletop Simulator, with the pictures that it names.
import { clamp } from '../../core/numbers';
import type { Passage } from '../../core/rulebook';
import { type Cutout, type Face, type Inventory, isFolded, type Leaflet } from '../components';
import { INCH } from '../sizes';
import {
  fileNamer,
  type Picture,
  pictureOf,
  picturesOfBoard,
  type PictureSet,
  type SizedBoard,
} from './picture';
import { type Album, deckOf, FULL_DPI, LONGEST_SIDE } from './tabletop-decks';
import { type Heap, laidOut, plainText, tableObject, type TableObject } from './tabletop-objects';

const TILE_TYPES = { box: 0, circle: 2, rounded: 3 };
/** A tile at scale 1 is taken to be this long on its shorter side. */
const TILE_SIDE = 2;
const THICKNESS = 0.1;
/** A board is divided sooner than made coarser than this. */
const LEAST_BOARD_DPI = 100;

export interface TabletopOrder {
  id: string;
  title: string;
  inventory: Inventory;
  boards: readonly SizedBoard[];
  /** Where the program will find a file of this export. */
  addressOf(file: string): string;
}

/** A shape to fold from paper is left out. */
export const liesOnTabletop = (cutout: Cutout): boolean => !isFolded(cutout);

export function tabletopSet({ id, title, inventory, boards, addressOf }: TabletopOrder): PictureSet {
  const pictures: Picture[] = [];
  let sheets = 0;
  const album: Album = {
    name: fileNamer(),
    add(picture) {
      pictures.push(picture);
      return addressOf(picture.file);
    },
    nextSheetNumber: () => ++sheets,
  };
  const decks = new Map<string, Cutout[]>();
  const tokens: Cutout[] = [];
  for (const cutout of inventory.cutouts.filter(liesOnTabletop)) {
    const key = JSON.stringify([cutout.group, cutout.front.width, cutout.front.height]);
    if (cutout.shape === 'card') (decks.get(key) ?? decks.set(key, []).get(key)!).push(cutout);
    else tokens.push(cutout);
  }
  const backs = new Map<string, string>();
  const saved = {
    SaveName: plainText(title),
    GameMode: plainText(title),
    TabStates: Object.fromEntries(inventory.leaflets.map((leaflet, index) => [index, tabOf(leaflet, index)])),
    ObjectStates: laidOut([
      boards.map((board) => boardOf(board, album)),
      [...decks.values()].map((cards) => deckOf(cards, album)),
      tokens.map((token) => stackOf(token, album, backs)),
    ]),
  };
  return {
    pictures,
    texts: [{ file: `${id}.json`, text: `${JSON.stringify(saved, null, 2)}\n` }],
    warnings: [],
  };
}

function imageOf(front: string, back: string, Type: number): Pick<TableObject, 'CustomImage'> {
  const CustomTile = { Type, Thickness: THICKNESS, Stackable: false, Stretch: true };
  return { CustomImage: { ImageURL: front, ImageSecondaryURL: back, CustomTile } };
}

/** `backs` has the address of each plain back so far, which all that have it share. */
function stackOf(cutout: Cutout, album: Album, backs: Map<string, string>): Heap {
  const { id, name, group, shape, count, front, back = front, hasPlainBack } = cutout;
  const add = (key: string, face: Face): string => album.add(pictureOf(album.name(key), face, 0, FULL_DPI));
  const top = add(id, front);
  const key = JSON.stringify(back);
  if (hasPlainBack && !backs.has(key)) backs.set(key, add(`${group}/back`, back));
  const under = backs.get(key) ?? (key === JSON.stringify(front) ? top : add(`${id}/back`, back));
  const [width, height] = [front.width / INCH, front.height / INCH];
  const scale = Math.min(width, height) / TILE_SIDE;
  const type = shape === 'disc' ? 'circle' : shape === 'square' ? 'rounded' : 'box';
  const objects = Array.from({ length: count }, (_, level) => ({
    ...tableObject('Custom_Tile', name, group, { scale, lift: level * THICKNESS * 1.5 }),
    ...imageOf(top, under, TILE_TYPES[type]),
    ...(hasPlainBack && { HideWhenFaceDown: true }),
  }));
  return { width, height, objects };
}

function boardOf(face: SizedBoard, album: Album): Heap {
  const [width, height] = [face.width / INCH, face.height / INCH];
  const fitting = Math.floor(LONGEST_SIDE / Math.max(width, height));
  const dpi = clamp(fitting, LEAST_BOARD_DPI, FULL_DPI);
  const objects = picturesOfBoard(face, { bleed: 0, dpi, longest: LONGEST_SIDE }, album.name).map((part) => ({
    ...tableObject('Custom_Tile', face.content.board.name, 'Map', {
      scale: Math.min(part.width, part.height) / dpi / TILE_SIDE,
      x: (part.x + part.width / 2) / dpi - width / 2,
      z: height / 2 - (part.y + part.height / 2) / dpi,
    }),
    ...imageOf(album.add(part), '', TILE_TYPES.box),
  }));
  return { width, height, objects };
}

/** A page of the notebook. */
function tabOf({ name, sections }: Leaflet, id: number): object {
  const prose = (passages: Passage[]): string => passages.map(({ text }) => text).join(' ');
  const paragraphs = sections.flatMap(({ title, blocks }) => [
    ...(title ? [title.toUpperCase()] : []),
    ...blocks.flatMap((block) => {
      if (block.kind === 'paragraph') return prose(block.passages);
      if (block.kind === 'glossary')
        return block.entries.map(({ term, passages }) => `${term}: ${prose(passages)}`).join('\n');
      if (block.kind === 'table' && !block.isForm)
        return [block.columns.map((column) => column.title), ...block.rows]
          .map((cells) => cells.join(' | '))
          .join('\n');
      if (block.kind !== 'list') return [];
      return block.items.map((item, at) => `${block.ordered ? `${at + 1}.` : '•'} ${prose(item)}`).join('\n');
    }),
  ]);
  const visibleColor = { r: 0.5, g: 0.5, b: 0.5 };
  return {
    title: plainText(name),
    body: plainText(paragraphs.join('\n\n')),
    color: 'Grey',
    visibleColor,
    id,
  };
}
