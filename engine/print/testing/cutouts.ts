import type { Cutout } from '../components';
import { impose } from '../imposition';
import { DEFAULT_SETTINGS, type PrintSettings } from '../job';
import { POKER } from '../sizes';

/** Each face says which it is, as "front 3". */
export function numbered(amount: number, size = POKER, more: Partial<Cutout> = {}): Cutout[] {
  return Array.from({ length: amount }, (_, number) => ({
    id: `cards/${number}`,
    name: `Card ${number}`,
    part: 'cards',
    shape: 'card',
    group: 'Deck',
    count: 1,
    front: { design: 'test', content: `front ${number}`, ...size },
    back: { design: 'test', content: `back ${number}`, ...size },
    ...more,
  }));
}

export function imposed(cutouts: Cutout[], settings: Partial<PrintSettings> = {}) {
  return impose(cutouts, { ...DEFAULT_SETTINGS, ...settings }, 'Title');
}
