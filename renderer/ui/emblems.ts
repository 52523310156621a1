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
let wholeSet: Promise<Map<string, string>> | undefined;

/** All 6 MB come sooner than a table's emblems would one by one, since each request passes through the main process. */
async function fetchWholeSet(): Promise<Map<string, string>> {
  const fetchText = async (name: string): Promise<string> => (await fetch(`/emblems/${name}`)).text();
  const [index, text] = await Promise.all(['index.json', 'outlines.txt'].map(fetchText));
  const lines = text.split('\n');
  return new Map((JSON.parse(index) as string[]).map((name, place) => [name, lines[place]]));
}

async function fetchOutline(name: string): Promise<string> {
  return (await (wholeSet ??= fetchWholeSet())).get(name) ?? FALLBACK_OUTLINE;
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
  await Promise.allSettled([wholeSet]);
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
