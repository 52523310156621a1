// The game-icons.net emblems, fetched on demand from the files that scripts/icon-plugin.js lays.

/** Every outline fills a square of this side. */
export const EMBLEM_BOX = 512;

/** A four-pointed star. It stands in for a name that the set lacks, and needs no loading. */
const FALLBACK_OUTLINE =
  'M256 24c22 140 92 210 232 232c-140 22-210 92-232 232c-22-140-92-210-232-232c140-22 210-92 232-232z';

/** The page comes with those of the home screen. */
const outlines = new Map<string, string>(
  JSON.parse(globalThis.document?.getElementById('emblems')?.textContent ?? '[]'),
);
const paths = new Map<string, Path2D>();
const shards = new Map<number, Promise<Record<string, string>>>();
let index: Promise<string[][]> | undefined;

async function fetchFile<Content>(name: string): Promise<Content> {
  const response = await fetch(`${import.meta.env.BASE_URL}emblems/${name}.json`);
  return (await response.json()) as Content;
}

async function fetchOutline(name: string): Promise<string> {
  index ??= fetchFile<string[][]>('index');
  const number = (await index).findIndex((names) => names.includes(name));
  if (number < 0) return FALLBACK_OUTLINE;
  const shard = shards.get(number) ?? fetchFile<Record<string, string>>(String(number));
  shards.set(number, shard);
  return (await shard)[name];
}

/** Gives SVG path data. It never rejects: a missing picture should not stop a game. */
export async function loadEmblem(name: string): Promise<string> {
  const outline = outlines.get(name) ?? (await fetchOutline(name).catch(() => FALLBACK_OUTLINE));
  outlines.set(name, outline);
  return outline;
}

export async function loadEmblems(names: Iterable<string>): Promise<void> {
  await Promise.all(Array.from(names, loadEmblem));
}

/** Resolves once all that were asked for so far are there. */
export async function emblemsLoaded(): Promise<void> {
  await Promise.allSettled([index]);
  await Promise.allSettled(shards.values());
}

/** SVG path data, if the emblem is loaded. */
export function emblemOutline(name: string): string | undefined {
  return outlines.get(name);
}

/** A path for a canvas, if the emblem is loaded. */
export function emblemPath(name: string): Path2D | undefined {
  const outline = outlines.get(name);
  if (outline !== undefined && !paths.has(name)) paths.set(name, new Path2D(outline));
  return paths.get(name);
}

/** Fills a loaded emblem in the current fill style, centred on a point. */
export function fillEmblem(
  context: CanvasRenderingContext2D,
  name: string,
  x: number,
  y: number,
  size: number,
): void {
  const path = emblemPath(name);
  if (!path) return;
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / EMBLEM_BOX, size / EMBLEM_BOX);
  context.fill(path);
  context.restore();
}
