// An episode so small that the bots play a game of it in a moment.
import type { Battlegroup, Race, SkirmishEpisode, Weapon } from '../../../generated/skirmish';

const folk = (id: string, name: string, changes: Partial<Race> = {}): Race => ({
  ...{ id, name, points: 10, def: 6, armor: 4, tuf: 3, end: 4, mana: 0, comm: 2, move: 3 },
  ...{ att: 1, str: 1, sPow: 0, ...changes },
});

const arm = (id: string, name: string): Weapon => ({
  id,
  name,
  points: 3,
  endurance: 2,
  att: 1,
  pow: 2,
  reach: 1,
  hands: 1,
});

export function pairOf(id: string, name: string, race: string): Battlegroup {
  const characters = ['One', 'Two'].map((nth) => ({
    id: nth.toLowerCase(),
    name: `${name} ${nth}`,
    race,
    card: 'two',
    weapons: [{ weapon: 'stick' }],
  }));
  return { id, name, values: ['chivalry', 'mysticism'], characters };
}

/** Ogres cost what anybody does, and are far better. */
export function yard(edit: (episode: SkirmishEpisode) => unknown = () => {}): SkirmishEpisode {
  const episode: SkirmishEpisode = {
    format: 1,
    ruleset: 'skirmish',
    id: 'yard',
    title: 'The Yard',
    rules: { pointLimit: 45, turns: 3, centreGap: 2 },
    maps: [
      {
        id: 'yard',
        name: 'The Yard',
        rows: ['##########', '#....#...#', '#..c.#...#', '#..../...#', '#....#...#', '##########'],
        strongholds: ['c4'],
      },
    ],
    scenarios: [
      { id: 'hold', name: 'Hold the Yard', map: 'yard', rules: { red: 'millers', blue: 'bakers' } },
    ],
    battlegroups: [
      pairOf('millers', 'Millers', 'miller'),
      pairOf('bakers', 'Bakers', 'baker'),
      pairOf('ogres', 'Ogres', 'ogre'),
    ],
    races: [
      folk('miller', 'Miller'),
      folk('baker', 'Baker'),
      folk('ogre', 'Ogre', { def: 9, armor: 9, tuf: 6, att: 6, str: 9 }),
    ],
    tarot: [{ id: 'two', name: 'Two', points: 0, suit: 'swords', rank: 2, tuf: 0, mana: 0, slots: 1 }],
    weapons: [arm('stick', 'Stick'), arm('ladle', 'Ladle')],
    ...{ enchantments: [], accessories: [], armours: [], enhancements: [], skills: [], traits: [] },
  };
  edit(episode);
  return episode;
}

/** One character a side and one turn, in which the attacker has too far to go. */
export function longHall(): SkirmishEpisode {
  return yard(({ maps: [map], scenarios, battlegroups }) => {
    map.rows = ['#'.repeat(17), ...['#', '/', '#'].map((gap) => `#....${gap}..........#`), '#'.repeat(17)];
    map.strongholds = ['c3'];
    Object.assign(scenarios![0].rules!, { turns: 1, dungeonTurns: 0, centreGap: 9 });
    for (const { characters } of battlegroups) characters.length = 1;
  });
}
