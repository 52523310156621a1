import { error, type Problem, warning } from '../../engine/core/problems';
import { listOf } from '../../engine/core/words';
import type { Impression } from '../../engine/print/press';
import { Gauge } from './gauge';
import { missingGlyphs } from './glyphs';

/** In points, less a little for rounding. */
const LEAST_TYPE = 5.95;
/** In dots per inch. Below this, a picture looks blurred at arm's length. */
export const LEAST_RESOLUTION = 150;
const MOST_LISTED = 8;

function textsIn(face: HTMLElement): Text[] {
  const walker = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts.filter(({ data, parentElement }) => data.trim() && parentElement!.checkVisibility());
}

function liesOutside(text: Text, bounds: DOMRect): boolean {
  const range = document.createRange();
  range.selectNode(text);
  return [...range.getClientRects()].some(({ left, right, top, bottom, width, height }) => {
    // A line's box has room for accents and tails that its letters seldom use.
    const slack = Math.max(1, Math.min(width, height) / 4);
    const past = Math.max(bounds.left - left, right - bounds.right, bounds.top - top, bottom - bounds.bottom);
    return past > slack && Math.min(width, height) > 0;
  });
}

function isLegible(gauge: Gauge, texts: readonly Text[]): boolean {
  const bounds = gauge.face.getBoundingClientRect();
  return texts.every((text) => {
    const holder = text.parentElement!;
    // The lettering of a drawing is cut and scaled with it, as a map's is by its tiles.
    if (holder instanceof SVGElement) return true;
    const size = parseFloat(getComputedStyle(holder).fontSize) * gauge.scaleOf(holder);
    return size >= LEAST_TYPE && !liesOutside(text, bounds);
  });
}

function described(characters: readonly string[]): string {
  const named = characters.slice(0, MOST_LISTED).map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `${character} (U+${code})`;
  });
  const more = characters.length - named.length;
  return listOf(more > 0 ? [...named, `${more} more`] : named, 'or');
}

/** What is wrong with a face that has been drawn. */
export function inspect(element: HTMLElement, { owner }: Impression): Problem[] {
  const gauge = new Gauge(element);
  const [path, name] = [owner?.path ?? '', owner ? `“${owner.name}”` : 'a page'];
  const texts = textsIn(gauge.face);
  const problems: Problem[] = [];

  if (element.querySelector('[data-overflow=true]') || !isLegible(gauge, texts))
    problems.push(
      error('text-overflow', path, `The text of ${name} does not fit at a legible size. Shorten it.`),
    );

  const missing = new Set(
    texts.flatMap((text) => missingGlyphs(text.data, getComputedStyle(text.parentElement!))),
  );
  if (missing.size > 0) {
    const message = `No font on this computer has ${described([...missing])}, so ${name} will have gaps or boxes.`;
    problems.push(warning('missing-glyph', path, message));
  }

  for (const picture of gauge.pictures()) {
    const resolution = Math.round(gauge.resolutionOf(picture));
    if (resolution >= LEAST_RESOLUTION) continue;
    const file = decodeURIComponent(picture.getAttribute('src')!.split('/').slice(3).join('/'));
    const wanted = Math.ceil((picture.naturalWidth * 2 * LEAST_RESOLUTION) / gauge.resolutionOf(picture));
    const message = `The picture ${file} prints at ${resolution} dpi on ${name}, and will look blurred. Use one about ${wanted} pixels wide.`;
    problems.push(warning('low-resolution', path, message));
  }
  return problems;
}
