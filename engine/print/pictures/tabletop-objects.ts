// Tabletop Simulator's saved objects, and where they lie on its table.
import type { Size } from '../sizes';

export interface CustomDeck {
  FaceURL: string;
  BackURL: string;
  NumWidth: number;
  NumHeight: number;
  BackIsHidden: boolean;
  UniqueBack: boolean;
}

export interface TableObject {
  Name: 'DeckCustom' | 'Card' | 'CardCustom' | 'Custom_Tile';
  Nickname: string;
  Description: string;
  GUID?: string;
  Transform: Record<`${'pos' | 'rot' | 'scale'}${'X' | 'Y' | 'Z'}`, number>;
  ColorDiffuse: { r: number; g: number; b: number };
  /** Or pointing at it would tell its name. */
  HideWhenFaceDown?: boolean;
  SidewaysCard?: boolean;
  CardID?: number;
  DeckIDs?: number[];
  CustomDeck?: Record<number, CustomDeck>;
  ContainedObjects?: TableObject[];
  CustomImage?: {
    ImageURL: string;
    ImageSecondaryURL: string;
    CustomTile: { Type: number; Thickness: number; Stackable: boolean; Stretch: boolean };
  };
}

/** Objects that stay together, placed about their own middle. Lengths are the table's units, taken as inches. */
export interface Heap extends Size {
  objects: TableObject[];
}

const TABLE_WIDTH = 56;
const GAP = 0.6;
const TABLE_TOP = 1.1;

/** The program reads [b] or [ff0000] as markup. A space of no width after the bracket leaves it as text. */
export function plainText(text: string): string {
  return text.replaceAll('[', '[\u200b');
}

export function tableObject(
  Name: TableObject['Name'],
  name: string,
  description: string,
  { scale = 1, isFaceDown = false, x = 0, lift = 0, z = 0 } = {},
): TableObject {
  return {
    Name,
    Nickname: plainText(name),
    Description: plainText(description),
    Transform: {
      ...{ posX: x, posY: TABLE_TOP + lift, posZ: z },
      ...{ rotX: 0, rotY: 180, rotZ: isFaceDown ? 180 : 0 },
      ...{ scaleX: scale, scaleY: 1, scaleZ: scale },
    },
    ColorDiffuse: { r: 1, g: 1, b: 1 },
  };
}

/** Each kind begins a row, from the far side of the table to the near one. All is centred, and gets its GUID. */
export function laidOut(kinds: readonly Heap[][]): TableObject[] {
  const widthOf = (row: Heap[]): number => row.reduce((sum, { width }) => sum + width + GAP, 0);
  const depthOf = (row: Heap[]): number => Math.max(...row.map(({ height }) => height)) + GAP;
  const rows = kinds.flatMap((heaps) =>
    heaps.reduce<Heap[][]>((made, heap) => {
      if (made.length === 0 || widthOf([...made.at(-1)!, heap]) > TABLE_WIDTH) made.push([]);
      made.at(-1)!.push(heap);
      return made;
    }, []),
  );
  let serial = 0;
  const moved = (object: TableObject, x: number, z: number): TableObject => ({
    ...object,
    GUID: (++serial).toString(16).padStart(6, '0'),
    Transform: { ...object.Transform, posX: object.Transform.posX + x, posZ: object.Transform.posZ + z },
    ContainedObjects: object.ContainedObjects?.map((inner) => moved(inner, x, z)),
  });
  let far = rows.reduce((sum, row) => sum + depthOf(row), 0) / 2;
  return rows.flatMap((row) => {
    const z = far - depthOf(row) / 2;
    far -= depthOf(row);
    return row.flatMap(({ objects }, index) => {
      const x = widthOf(row.slice(0, index)) + (widthOf([row[index]]) - widthOf(row)) / 2;
      return objects.map((object) => moved(object, x, z));
    });
  });
}
