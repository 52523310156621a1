import type { Purchase } from '../../balance/balancing';
import type { ExpeditionGame } from '../game';
import { flattened } from '../powers/effects';
import { CURRENCIES } from '../rules/buying';
import { powerLink } from './links';

/** The party's abilities and items, but for those that a campaign has carried over. */
export function purchasesIn(game: ExpeditionGame): Purchase[] {
  const { table } = game;
  return game.start().champions.flatMap((champion) => {
    const card = table.cards[champion.card];
    return card.powers.flatMap((power, index): Purchase[] => {
      if (power.kind === 'talent' || champion.powers.includes(index)) return [];
      return [
        {
          id: `${card.id}/${power.id}`,
          name: power.name,
          owner: { id: card.id, name: card.name },
          price: power.price,
          currency: CURRENCIES[power.kind],
          grant: `give ${card.id} ${power.id}`,
          modelled: flattened(power.effects).every(({ type }) => type !== 'manual'),
          link: powerLink(table, card, power),
        },
      ];
    });
  });
}
