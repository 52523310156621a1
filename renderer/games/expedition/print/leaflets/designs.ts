import { needsOf } from '../../../../../engine/expedition/print/leaflets/needs';
import { symbol } from '../../../../../engine/expedition/print/leaflets/symbols';
import { CREDIT } from '../../../../../engine/expedition/text/rulebook';
import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
import type { BookletArt } from '../../../../print/booklet/booklet-art';
import type { Design } from '../../../../print/print-module';
import type { CoverSubject } from '../../cover/cover';
import { DECK_LOOKS, RESOURCE_LOOKS, STAT_EMBLEMS, TOKEN_LOOKS } from '../../looks';
import CoverPainting from './CoverPainting.svelte';

export const LEAFLET_DESIGNS: Record<string, Design> = { 'cover-painting': CoverPainting };

export const BOOKLET_ART: BookletArt<ExpeditionEpisode> = {
  imprint: {
    credit: CREDIT,
    needs: needsOf,
    painting: ({ id, maps: [map] }) => ({
      design: 'cover-painting',
      content: { theme: map.theme, seed: map.id, hourSeed: id } satisfies CoverSubject,
    }),
  },
  symbols: Object.fromEntries([
    ...Object.entries(RESOURCE_LOOKS).map(([name, { emblem, ink }]) => [
      symbol('stat', name),
      { emblem, colour: ink },
    ]),
    ...Object.entries(STAT_EMBLEMS).map(([name, emblem]) => [
      symbol('stat', name),
      { emblem, colour: 'var(--ink)' },
    ]),
    ...Object.entries(TOKEN_LOOKS).map(([name, look]) => [symbol('token', name), look]),
    ...Object.entries(DECK_LOOKS).map(([name, look]) => [symbol('deck', name), look]),
  ]),
};
