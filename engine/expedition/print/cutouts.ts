import type { Cutout } from '../../print/components';
import { TAROT } from '../../print/sizes';
import type { Stock } from './stock';

export function cutoutsOf({ tables }: Stock): Cutout[] {
  return tables[0].cards.map((card) => ({
    id: `champions/${card.id}`,
    name: card.name,
    part: 'champions',
    shape: 'card',
    group: 'Champions',
    count: 1,
    front: { design: 'unit-front', content: card, ...TAROT },
  }));
}
