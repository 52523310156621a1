// Finds the characters that no font has, bundled or installed: they come out the same as one that does not exist.

const NO_CHARACTER = '\u{10ffff}';
/** Every bundled font has ASCII and these marks, and the others draw nothing. */
const SAFE = /[ -~‘’“”–—…·•×−\s\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;
const SIDE = 32;

let pad: OffscreenCanvasRenderingContext2D | undefined;
const prints = new Map<string, string>();

function printOf(character: string, font: string): string {
  const key = character + font;
  if (!prints.has(key)) {
    pad ??= new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true })!;
    pad.font = font;
    pad.clearRect(0, 0, SIDE, SIDE);
    pad.fillText(character, SIDE / 4, SIDE * 0.75);
    const pixels = new Uint32Array(pad.getImageData(0, 0, SIDE, SIDE).data.buffer);
    const hash = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + (pixel >>> 24)) | 0, 0);
    prints.set(key, `${pad.measureText(character).width} ${hash}`);
  }
  return prints.get(key)!;
}

/** The text must have been drawn in this style already, so that its fonts are loaded. */
export function missingGlyphs(text: string, style: CSSStyleDeclaration): string[] {
  const doubtful = [...new Set(text.replace(SAFE, ''))];
  if (doubtful.length === 0) return [];
  const font = `${style.fontStyle} ${style.fontWeight} ${SIDE * 0.6}px ${style.fontFamily}`;
  return doubtful.filter((character) => printOf(character, font) === printOf(NO_CHARACTER, font));
}
