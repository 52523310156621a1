import type { Problem } from '../../../core/problems';
import { lookUpIn } from '../../../core/ruleset';
import { describeSpoilings, type Spoiling, spoilt } from '../../../core/testing/spoiling';
import type { Battlegroup, SkirmishEpisode } from '../../../generated/skirmish';
import { playabilityProblems } from '../episode';

const STATS = { def: 6, armor: 5, tuf: 3, end: 4, mana: 1, comm: 2, move: 3, att: 0, str: 1, sPow: 1 };

const groupNamed = (id: string, name: string): Battlegroup => ({
  ...{ id, name, values: ['chivalry', 'sorcery'] },
  characters: [
    { id: 'ann', name: 'Ann', race: 'folk', card: 'two', weapons: [{ weapon: 'blade' }], skills: ['trick'] },
    { id: 'bob', name: 'Bob', race: 'folk', card: 'two' },
  ],
});

/** A small, sound episode to spoil. Its map suits every objective. */
export function draft(): SkirmishEpisode {
  return {
    ...{ format: 1, ruleset: 'skirmish', id: 'draft', title: 'Draft' },
    rules: { pointLimit: 100 },
    maps: [
      {
        ...{ id: 'vault', name: 'Vault' },
        rows: [
          '#################',
          '#...###....##...#',
          '#...+.+....++...#',
          '#...###....##...#',
          '#################',
        ],
        ...{ strongholds: ['i3'], treasures: ['b2', 'p2'], nodes: ['b4'] },
      },
    ],
    scenarios: [{ id: 'raid', name: 'Raid', map: 'vault', rules: {} }],
    battlegroups: [groupNamed('owls', 'Owls'), groupNamed('larks', 'Larks')],
    races: [{ id: 'folk', name: 'Folk', points: 20, ...STATS, traits: ['wings'] }],
    tarot: [{ id: 'two', name: 'Two', points: 0, suit: 'cups', rank: 2, slots: 1 }],
    weapons: [{ id: 'blade', name: 'Blade', points: 5, endurance: 2, att: 2, pow: 2, reach: 1, hands: 1 }],
    ...{ enchantments: [], accessories: [], armours: [], enhancements: [] },
    skills: [
      { id: 'trick', name: 'Trick', points: 2, triggers: ['action'], effects: [{ type: 'heal', amount: 1 }] },
    ],
    traits: [
      { id: 'wings', name: 'Wings', triggers: ['passive'], effects: [{ type: 'grant', quality: 'flight' }] },
    ],
  };
}

export function problemsIn(episode: SkirmishEpisode): Problem[] {
  const artFault = (path: string): string | null => (path === 'art/lost.png' ? 'does not exist' : null);
  return playabilityProblems(episode, { lookUp: lookUpIn([episode]), artFault });
}

export const problemsAfter = (changes: Spoiling[0]): Problem[] => problemsIn(spoilt(draft(), changes));

export const check = (title: string, cases: Spoiling[]): void =>
  describeSpoilings(title, problemsAfter, cases);
