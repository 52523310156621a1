// Small Tiled files, written as Tiled writes them.
import { error, ProblemError } from '../../../core/problems';
import { MAP_IMPORT } from '../../../expedition/editing/tiled';
import type { MapContent } from '../../../generated/expedition';
import { type Choices, NO_CHOICES, planImport } from '../plan';
import { readTiledMap } from '../read-map';

/** Gid 1 has no class. Then come entry, target, nothing and peril 3. */
export const TILES = `<tile id="4" type="Peril-3"/><tile id="1" type="start"/><tile id="2" class="Goal"/><tile id="3" type="nothing"/>`;
export const TILESET = `<tileset firstgid="1" name="Land" tilewidth="16" tileheight="16">${TILES}</tileset>`;

export function tmx(body: string, header: Record<string, unknown> = {}, tilesets = TILESET): string {
  const fields = {
    version: '1.10',
    orientation: 'orthogonal',
    width: 3,
    height: 2,
    tilewidth: 16,
    tileheight: 16,
    ...header,
  };
  const attributes = Object.entries(fields).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes.join(' ')}>\n${tilesets}\n${body}\n</map>\n`;
}

export function layer(rows: number[][], attributes = 'name="Ground"'): string {
  const data = `<data encoding="csv">\n${rows.join(',\n')}\n</data>`;
  return `<layer ${attributes} width="${rows[0].length}" height="${rows.length}">${data}</layer>`;
}

export function filled(width: number, height: number): number[][] {
  return Array.from({ length: height }, () => Array(width).fill(1));
}

/** `notes` has every message, whether the import worked or not. */
export async function imported(
  main: unknown,
  others: Record<string, unknown> = {},
  choices: Partial<Choices> = {},
) {
  const files: Record<string, unknown> = { 'vale.tmx': main, ...others };
  const read = await readTiledMap('vale.tmx', async (path) => {
    const file = files[path];
    if (file === undefined) throw new ProblemError([error('not-found', '', 'It does not exist.')]);
    return Buffer.from(typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file));
  });
  const planned = read.value && planImport(read.value, MAP_IMPORT, { ...NO_CHOICES, ...choices });
  const plan = planned?.value;
  const messages = [...read.problems, ...(planned?.problems ?? [])].map(({ message }) => message);
  const map = plan?.fields as MapContent | undefined;
  return {
    tiled: read.value,
    plan,
    map,
    rows: map?.rows,
    notes: [...messages, ...(plan?.leftOut ?? [])].join('\n'),
  };
}
