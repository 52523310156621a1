import type { Battlegroup, Character } from '../../../generated/skirmish';

/** Costs 52 points, and has both hands and all three slots in use. */
export const KNIGHT: Character = {
  id: 'knight',
  name: 'Knight',
  race: 'human',
  card: '5-of-swords',
  weapons: [{ weapon: 'blade' }],
  accessories: ['shield'],
  armour: 'chain',
  skills: ['power-attack', 'parry', 'shrug'],
};

export function groupOf(...characters: Character[]): Battlegroup {
  return { id: 'errants', name: 'The Errants', values: ['chivalry', 'mysticism'], characters };
}
