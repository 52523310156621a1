// Measures a leaflet's items by drawing them out of sight.
import { mount, unmount } from 'svelte';
import type { Ruler } from '../../../engine/print/booklet/pagination';
import ItemView from './ItemView.svelte';
import './inks.css';

const POINTS_A_PIXEL = 0.75;

const FONTS = [
  '400 1em Alegreya',
  'italic 400 1em Alegreya',
  '700 1em Alegreya',
  '700 1em "Alegreya SC"',
  '400 1em "Alegreya Sans"',
  '500 1em "Alegreya Sans"',
];

/** `text` has every letter that will be measured, since each alphabet of a font is fetched by itself. */
export async function withRuler<Value>(text: string, work: (ruler: Ruler) => Value): Promise<Value> {
  const letters = [...new Set(text)].join('');
  await Promise.allSettled(FONTS.map((font) => document.fonts.load(font, letters)));

  const galley = document.body.appendChild(document.createElement('div'));
  galley.className = 'booklet-inks galley';
  const heights = new Map<string, number>();
  const ruler: Ruler = (item, width, typeSize) => {
    const key = JSON.stringify([item, width, typeSize]);
    if (!heights.has(key)) {
      Object.assign(galley.style, { width: `${width}pt`, fontSize: `${typeSize}pt` });
      const view = mount(ItemView, { target: galley, props: { item } });
      heights.set(key, galley.firstElementChild!.getBoundingClientRect().height * POINTS_A_PIXEL);
      void unmount(view);
    }
    return heights.get(key)!;
  };
  try {
    return work(ruler);
  } finally {
    galley.remove();
  }
}
