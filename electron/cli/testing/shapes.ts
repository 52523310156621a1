// The shape of a command's JSON is the types found at each path. Those in shapes/ are promised to programs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { isRecord } from '../../../engine/core/schema';

/** By path, as in `.view.seats.[].score`. */
export type Shape = Map<string, Set<string>>;

/** `rare` is what a game may or may not bring, such as an escape. What is inside it is promised whenever it comes. */
export type Promised = Map<string, { types: string[]; rare: boolean }>;

/** Groups whose keys are cells or cards, and so no names of fields. */
const DICTIONARIES = /\.(cells|tokens|decks\.[\w-]+)$/;
/** Lists whose members have a shape for each value of one field. */
const TAGS: Record<string, string> = { events: 'type', breakdowns: 'id', heatMaps: 'id' };
const RECORDING_SEEDS = 12;

const typeOf = (value: unknown): string =>
  value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('.'));

export function shapeOf(samples: readonly unknown[]): Shape {
  const shape: Shape = new Map();
  function visit(path: string, value: unknown, field = ''): void {
    shape.set(path, (shape.get(path) ?? new Set<string>()).add(typeOf(value)));
    if (Array.isArray(value))
      for (const member of value) visit(`${path}.[${TAGS[field] ? member[TAGS[field]] : ''}]`, member);
    else if (isRecord(value)) {
      const isDictionary = DICTIONARIES.test(path);
      for (const key in value) visit(`${path}.${isDictionary ? '*' : key}`, value[key], key);
    }
  }
  for (const sample of samples) visit('', sample);
  return shape;
}

/** Only the outermost of what is gone counts as missing. */
function isMissing(path: string, shape: Shape): boolean {
  const holder = shape.get(parentOf(path));
  return !shape.has(path) && holder !== undefined && (holder.has('object') || holder.has('list'));
}

export function brokenPromises(promised: Promised, shape: Shape): string[] {
  return [...promised].flatMap(([path, { types, rare }]) => {
    if (isMissing(path, shape)) return rare ? [] : [`${path} is gone`];
    // Its other type never came up, so only its presence is promised.
    if (types.join() === 'null') return [];
    const found = [...(shape.get(path) ?? [])];
    const strange = found.filter((type) => !types.includes(type));
    return strange.length > 0 ? [`${path} was ${types.join('|')}, and is now ${found.join('|')}`] : [];
  });
}

/** What the first shape has. The others tell which of that is rare, and what other types it can have. */
export function promiseOf(shapes: readonly Shape[]): Promised {
  const promised: Promised = new Map();
  for (const path of shapes[0].keys()) {
    const types = [...new Set(shapes.flatMap((shape) => [...(shape.get(path) ?? [])]))].sort();
    if (path) promised.set(path, { types, rare: shapes.some((shape) => isMissing(path, shape)) });
  }
  return promised;
}

function readPromises(file: string): Promised {
  const lines = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  return new Map(
    lines.map((line) => {
      const [, path, types, rare] = /^(.+): (\S+)( rare)?$/.exec(line)!;
      return [path, { types: types.split('|'), rare: rare !== undefined }];
    }),
  );
}

/** What was promised before stays as it is. */
function addPromises(file: string, added: Promised): void {
  const all = [...new Map([...added, ...(existsSync(file) ? readPromises(file) : [])])];
  const lines = all.map(([path, { types, rare }]) => `${path}: ${types.join('|')}${rare ? ' rare' : ''}\n`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.sort().join(''));
}

/** Fails if a promised field is gone or has another type. With PROMISE_SHAPES=1, new fields are promised too. */
export async function expectShape(
  name: string,
  outputFor: (seed: number) => unknown[] | Promise<unknown[]>,
): Promise<void> {
  const file = fileURLToPath(new URL(`shapes/${name}.txt`, import.meta.url));
  const output = await outputFor(1);
  expect(output.length).toBeGreaterThan(0);
  const shapes = [shapeOf(output)];
  if (process.env.PROMISE_SHAPES) {
    for (let seed = 2; seed <= RECORDING_SEEDS; seed++) shapes.push(shapeOf(await outputFor(seed)));
    addPromises(file, promiseOf(shapes));
  }
  expect(brokenPromises(readPromises(file), shapes[0])).toEqual([]);
}
