// Powers to start from.
import type { Item, Talent } from '../../../generated/expedition';
import type { PowerKind } from '../../content/unit-cards';
import type { Owner } from './faults';

export type PowerDraft = Omit<Talent, 'id'> & Partial<Pick<Item, 'price' | 'usedUp'>>;

const ONCE_A_TURN = [{ type: 'once', per: 'turn' } as const];

const TALENTS: PowerDraft[] = [
  {
    name: 'Sure-footed',
    emblem: 'boots',
    trigger: 'always',
    conditions: [{ type: 'test', kind: 'hazard' }],
    effects: [{ type: 'test-bonus', amount: 2 }],
  },
  {
    name: 'Lucky',
    emblem: 'clover',
    trigger: 'test',
    conditions: ONCE_A_TURN,
    effects: [{ type: 'reroll-test' }],
  },
  { name: 'Scavenger', emblem: 'two-coins', trigger: 'defeating', effects: [{ type: 'gold', amount: 1 }] },
];

const ABILITIES: PowerDraft[] = [
  {
    name: 'Sprint',
    emblem: 'sprint',
    price: 2,
    trigger: 'movement-roll',
    cost: { energy: 1 },
    effects: [{ type: 'add-die' }],
  },
  {
    name: 'Mighty blow',
    emblem: 'fist',
    price: 2,
    trigger: 'attacking',
    cost: { energy: 1 },
    effects: [{ type: 'extra-damage', amount: 1 }],
  },
  {
    name: 'Firebolt',
    emblem: 'fireball',
    price: 3,
    trigger: 'before-step',
    conditions: ONCE_A_TURN,
    cost: { energy: 2 },
    effects: [{ type: 'damage', amount: 1, range: 3 }],
  },
];

const ITEMS: PowerDraft[] = [
  {
    name: 'Healing draught',
    emblem: 'health-potion',
    price: 1,
    usedUp: true,
    trigger: 'before-step',
    effects: [{ type: 'health', amount: 2 }],
  },
  {
    name: 'Keen blade',
    emblem: 'broadsword',
    price: 3,
    trigger: 'always',
    conditions: [{ type: 'test', kind: 'attack' }],
    effects: [{ type: 'test-bonus', amount: 1 }],
  },
  {
    name: 'Shield',
    emblem: 'checked-shield',
    price: 3,
    trigger: 'attacked',
    conditions: [{ type: 'once', per: 'game' }],
    effects: [{ type: 'prevent-damage', amount: 2 }],
  },
];

const OPPONENTS_TALENTS: PowerDraft[] = [
  {
    name: 'Thief',
    emblem: 'robber-hand',
    trigger: 'hit',
    effects: [{ type: 'gold', amount: -1, target: 'other' }],
  },
  {
    name: 'Pack leader',
    emblem: 'wolf-howl',
    trigger: 'spawn',
    effects: [{ type: 'spawn', kind: 'minion' }],
  },
  {
    name: 'Cornered',
    emblem: 'enrage',
    trigger: 'always',
    conditions: [{ type: 'health', atMost: 1 }],
    effects: [{ type: 'stat', stat: 'damage', amount: 1 }],
  },
];

export function readyMade(owner: Owner, kind: PowerKind): readonly PowerDraft[] {
  return owner === 'opponent'
    ? OPPONENTS_TALENTS
    : { talent: TALENTS, ability: ABILITIES, item: ITEMS }[kind];
}

export function blankPower(kind: PowerKind): PowerDraft {
  return {
    name: `New ${kind}`,
    trigger: 'before-step',
    effects: [],
    ...(kind === 'talent' ? {} : { price: 2 }),
  };
}
