/** Input past any of these is refused at once, with the limit named. */
export const LIMITS = {
  jsonBytes: 16 * 1024 * 1024,
  nesting: 64,
  mapSide: 128,
  cards: 5000,
  imageBytes: 30 * 1024 * 1024,
  imagePixels: 64_000_000,
  packEntries: 10_000,
  packBytes: 500 * 1024 * 1024,
} as const;

/** The newest format of stored files that this app reads, and the one that it writes. See docs/reference/compatibility.md. */
export const FORMAT = 1;
