// How far one tuning may take each kind of number. The floors keep every card in play and every enemy a threat.
import type { Range } from '../../balance/tuning/levers';

export const RANGES = {
  health: { floor: 1, ceiling: 99, steps: 3, helps: 'more' },
  skill: { floor: 0, ceiling: 12, steps: 3, helps: 'more' },
  strength: { floor: 1, ceiling: 99, steps: 2, helps: 'more' },
  boon: { floor: 0, ceiling: 99, steps: 2, helps: 'more' },
  price: { floor: 1, ceiling: 99, steps: 2, helps: 'less' },
  rating: { floor: 3, ceiling: 14, steps: 3, helps: 'less' },
  enemyHealth: { floor: 1, ceiling: 99, steps: 3, helps: 'less' },
  enemyDamage: { floor: 1, ceiling: 99, steps: 2, helps: 'less' },
  enemyDice: { floor: 1, ceiling: 6, steps: 2, weight: 1.5, helps: 'less' },
  cards: { floor: 1, ceiling: 999, steps: 3 },
  supply: { floor: 1, ceiling: 999, steps: 3 },
  roundLimit: { floor: 1, ceiling: 10_000, steps: 8, weight: 0.5, helps: 'more' },
  lossLimit: { floor: 1, ceiling: 99, steps: 2, weight: 3, helps: 'more' },
  movementDice: {
    floor: 1,
    ceiling: 6,
    steps: 1,
    weight: 4,
    helps: 'more',
    caution: 'With one die fewer a game takes far more rounds, and with one more far fewer.',
  },
} satisfies Record<string, Range>;
