// Measures a leaflet's items by drawing them out of sight.
import { flushSync, mount, unmount } from 'svelte';
import type { Ruler } from '../../../engine/print/booklet/pagination';
import { loadFonts } from '../fonts';
import Galley from './Galley.svelte';

/** `text` has every letter that will be measured, since each alphabet of a font is fetched by itself. */
export async function withRuler<Value>(text: string, work: (ruler: Ruler) => Value): Promise<Value> {
  await loadFonts(text);
  const galley = mount(Galley, { target: document.body });
  flushSync();
  const heights = new Map<string, number>();
  const ruler: Ruler = (item, width, typeSize) => {
    const key = JSON.stringify([item, width, typeSize]);
    if (!heights.has(key)) heights.set(key, galley.heightOf(item, width, typeSize));
    return heights.get(key)!;
  };
  try {
    return work(ruler);
  } finally {
    void unmount(galley);
  }
}
