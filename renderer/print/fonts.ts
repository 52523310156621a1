/** Loads every bundled font that has one of these letters. Each alphabet of a font is fetched by itself. */
export async function loadFonts(text: string): Promise<void> {
  const letters = [...new Set(text)].join('');
  const fonts = new Set(
    Array.from(
      document.fonts,
      ({ style, weight, family }) => `${style} ${weight} 1em "${family.replaceAll('"', '')}"`,
    ),
  );
  await Promise.allSettled(Array.from(fonts, (font) => document.fonts.load(font, letters)));
}
