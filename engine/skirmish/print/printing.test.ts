import { describe, expect, test } from 'vitest';
import { lookUpIn } from '../../core/ruleset';
import type { Battlegroup, Rules, SkirmishEpisode } from '../../generated/skirmish';
import { componentsOf, fingerprintOf } from '../../print/choosing';
import type { Inventory, Wishes } from '../../print/components';
import { tabletopSet } from '../../print/pictures/tabletop';
import { imposed } from '../../print/testing/cutouts';
import { TABLE_NAMES } from '../content/tables';
import { layTable } from '../set-up';
import { SEATS } from '../table';
import { WARS } from '../testing/stage';
import { skirmishPrinting } from './printing';

/** The Knight of the worked examples, and an archer. */
const PAIR: Battlegroup = {
  id: 'pair',
  name: 'The Pair',
  values: ['chivalry', 'mysticism'],
  characters: [
    {
      ...{ id: 'knight', name: 'Knight', race: 'human', card: '5-of-swords', armour: 'chain' },
      ...{
        weapons: [{ weapon: 'blade' }],
        accessories: ['shield'],
        skills: ['power-attack', 'parry', 'shrug'],
      },
    },
    {
      id: 'archer',
      name: 'Archer',
      race: 'human',
      card: '4-of-rods',
      weapons: [{ weapon: 'bow', enchantment: 'frost' }],
    },
  ],
};

function packOf(scenario: string | null, wishes?: Wishes, episode: SkirmishEpisode = WARS): Inventory {
  return skirmishPrinting.inventory(episode, lookUpIn([episode]), scenario ? [scenario] : null, wishes);
}

function ownPackOf(battlegroup: Battlegroup): Inventory {
  const roster = { format: 1, ruleset: 'skirmish', episode: WARS.id, battlegroup } as const;
  return packOf(null, { roster });
}

/** The first scenario alone, with other rules of its own. */
function episodeWith(rules: Rules, more: Partial<SkirmishEpisode> = {}): SkirmishEpisode {
  const [first] = WARS.scenarios!;
  return { ...WARS, scenarios: [{ ...first, id: 'only', rules: { ...first.rules, ...rules } }], ...more };
}

const cutoutOf = ({ cutouts }: Inventory, id: string) => cutouts.find((each) => each.id === id);
const countOf = (pack: Inventory, id: string): number => cutoutOf(pack, id)?.count ?? 0;
const textOf = ({ leaflets }: Inventory, id: string): string =>
  JSON.stringify(leaflets.find((each) => each.id === id));

const WHOLE = packOf(null);

test.each(WARS.scenarios!.map(({ id }) => id))(
  'the pack for %s has what its game lays out, and no other map or side',
  (scenario) => {
    const pack = packOf(scenario);
    const { members, battlegroups, board, rules } = layTable(
      { episode: WARS.id, scenario, mode: 'battle', seed: 0 },
      lookUpIn([WARS]),
    );
    const standees = members.map(
      ({ side, character }) => `standees/${battlegroups[side].id}/${SEATS[side]}/${character.id}`,
    );
    expect(
      pack.cutouts
        .filter(({ shape }) => shape === 'standee')
        .map(({ id }) => id)
        .sort(),
    ).toEqual(standees.sort());
    for (const { side, character } of members)
      expect(countOf(pack, `characters/${battlegroups[side].id}/${character.id}`)).toBe(1);
    expect(pack.boards.map(({ name }) => name)).toEqual([board.content.name]);
    expect(countOf(pack, 'doors/door')).toBeGreaterThanOrEqual(board.doors.length);

    const isHunt = rules.objective === 'treasure-hunt';
    expect(countOf(pack, 'tokens/treasure') + countOf(pack, 'tokens/junk')).toBe(
      isHunt ? board.treasures.length : 0,
    );
    expect(countOf(pack, 'doors/blue-entry-point')).toBe(isHunt ? rules.entryPoints : 0);
    const isBreakthrough = rules.objective === 'breakthrough';
    const largerSide = Math.max(...battlegroups.map(({ characters }) => characters.length));
    expect(countOf(pack, 'tokens/runner') + countOf(pack, 'tokens/escort') >= largerSide).toBe(
      isBreakthrough,
    );
    expect(countOf(pack, 'doors/exit')).toBe(isBreakthrough ? rules.exits : 0);
    expect(countOf(pack, 'terrain/ore-node') >= Math.max(1, board.nodes.length)).toBe(
      rules.minors.includes('mining'),
    );
  },
);

test('every component has an id of its own, and every part has components', () => {
  const components = componentsOf(WHOLE);
  expect(new Set(components.map(({ id }) => id)).size).toBe(components.length);
  expect(new Set(components.map(({ part }) => part))).toEqual(
    new Set(skirmishPrinting.parts.map(({ id }) => id)),
  );
});

test.each([
  ['treasure', 'junk'],
  ['runner', 'escort'],
])('%s and %s cannot be told apart from behind', (rare, common) => {
  const [one, other] = [rare, common].map((id) => cutoutOf(WHOLE, `tokens/${id}`)!);
  expect([one.count, one.shape, one.group, one.back]).toEqual([1, other.shape, other.group, other.back]);
  expect(JSON.stringify(one.back)).not.toMatch(new RegExp(`${rare}|${common}`));
  // On one side only, a back of its own would be printed as a second piece.
  expect([one.hasPlainBack, other.hasPlainBack]).toEqual([true, true]);
});

describe('the size of a square', () => {
  test.each([
    ['1in', 72],
    ['2in', 144],
    ['5cm', 141.73],
  ] as const)('of %s holds for the maps and the tiles, which fit every layout', (squares, side) => {
    const pack = packOf('small-change', { squares });
    expect(pack.boards[0].content).toMatchObject({ square: expect.closeTo(side) });
    expect(cutoutOf(pack, 'rooms/room-3-by-4')!.front).toMatchObject({
      width: expect.closeTo(3 * side, 1),
      height: expect.closeTo(4 * side, 1),
    });
    expect(cutoutOf(pack, 'doors/door')!.back!.width).toBeCloseTo(side);
    expect(pack.cutouts.find(({ shape }) => shape === 'standee')!.front.width / side).toBeLessThan(0.9);
    for (const paper of ['a4', 'letter'] as const)
      for (const layout of ['duplex', 'fold', 'single'] as const)
        for (const orientation of ['portrait', 'landscape'] as const)
          expect(imposed(pack.cutouts, { paper, layout, orientation, bleed: true })).not.toEqual([]);
  });

  test('changes only what stands or lies on the squares', () => {
    const before = new Set(componentsOf(WHOLE).map(fingerprintOf));
    const changed = componentsOf(packOf(null, { squares: '2in' })).filter(
      (each) => !before.has(fingerprintOf(each)),
    );
    expect([...new Set(changed.map(({ part }) => part))]).toEqual([
      'standees',
      'rooms',
      'doors',
      'terrain',
      'maps',
    ]);
  });
});

test.each([
  [250, 120],
  [500, 180],
  [1000, 288],
])('at %i points the rooms and hallways lay a dungeon of %i squares', (pointLimit, squares) => {
  const floors = packOf(null, {}, episodeWith({ pointLimit })).cutouts.filter(({ part }) => part === 'rooms');
  const area = floors.reduce(
    (sum, { count, front }) => sum + (count * front.width * front.height) / 72 ** 2,
    0,
  );
  expect(area).toBeGreaterThanOrEqual(squares);
  expect(area).toBeLessThan(1.5 * squares);
});

test('tables without a meteor need no token for it', () => {
  const skills = WARS.skills.map((skill) => (skill.id === 'meteor' ? { ...skill, effects: [] } : skill));
  expect(
    [WHOLE, packOf(null, {}, { ...WARS, skills })].map((pack) => countOf(pack, 'tokens/red-meteor')),
  ).toEqual([1, 0]);
});

describe('the booklet', () => {
  test('says on every leaflet that the core rules are reconstructed', () => {
    expect(
      WHOLE.leaflets.filter((leaflet) => !JSON.stringify(leaflet).includes('our reconstruction')),
    ).toEqual([]);
  });

  test('has every row of every table', () => {
    const tables = textOf(WHOLE, 'tables');
    const rows = TABLE_NAMES.flatMap((name): { name: string }[] => WARS[name]);
    expect(
      rows.filter(({ name }) => !tables.includes(`"${name}"`) && !tables.includes(`"${name}*"`)),
    ).toEqual([]);
  });

  test('has the episode’s numbers, and a set-up page says where its scenario differs', () => {
    const pack = packOf(null, {}, episodeWith({ doorTuf: 7 }, { rules: { injuryStep: 3, doorTuf: 4 } }));
    expect(textOf(pack, 'reference')).toMatch(/"1–3".*"4–6".*Tuf 4/);
    expect(textOf(pack, 'set-up/only').match(/\d+, in place of \d+/g)).toEqual(['7, in place of 4']);
  });

  test('reaches Tabletop Simulator with its tables, and with a figure for each standee', () => {
    const order = {
      id: 'wars',
      title: 'Wars',
      inventory: packOf('small-change'),
      boards: [],
      addressOf: String,
    };
    const { TabStates, ObjectStates } = JSON.parse(tabletopSet(order).texts[0].text);
    expect(TabStates[1].body).toContain('Human* | 20 | 6 | 5 | 3');
    const names = ObjectStates.map(({ Nickname }: { Nickname: string }) => Nickname);
    for (const { name, shape } of order.inventory.cutouts)
      if (shape === 'standee') expect(names).toContain(name);
  });
});

describe('a player’s own battlegroup', () => {
  test('is printed alone, with its figures in both colours', () => {
    const ids = componentsOf(ownPackOf({ ...PAIR, characters: PAIR.characters.slice(0, 1) })).map(
      ({ id }) => id,
    );
    expect(ids).toEqual([
      'battlegroups/own/the-pair',
      'characters/own/the-pair/knight',
      ...['standees', 'figures'].flatMap((part) =>
        SEATS.map((seat) => `${part}/own/the-pair/${seat}/knight`),
      ),
    ]);
  });

  test('has sheets with the sums of the worked example', () => {
    const pack = ownPackOf(PAIR);
    expect(cutoutOf(pack, 'characters/own/the-pair/knight')!.front.content).toMatchObject({
      character: {
        lineage: 'Human, 5 of Swords',
        points: 52,
        stats: { def: 5, armor: 7, tuf: 4, end: 5, mana: 2, comm: 3, move: 3, att: 1, str: 2, sPow: 1 },
        attacks: [{ name: 'Blade', numbers: ['2', '+3', '4', '1'] }],
        entries: expect.arrayContaining([
          expect.objectContaining({ term: 'Parry', usage: 'Reaction, 2E 1M' }),
        ]),
      },
    });
    expect(JSON.stringify(cutoutOf(pack, 'characters/own/the-pair/archer'))).toMatch(
      /"Bow \(Frost\)".*"\d\+".*Cold\./,
    );
    expect(textOf(pack, 'battlegroups/own/the-pair')).toContain(
      '["Knight","5","7","4","5","2","3","3","1","2","1","52"]',
    );
  });

  test('is refused if the episode lacks one of its parts, or it is over its own limit', () => {
    const characters = [{ ...PAIR.characters[0], armour: 'mithril' }];
    expect(() => ownPackOf({ ...PAIR, characters })).toThrow('mithril');
    expect(() => ownPackOf({ ...PAIR, pointLimit: 60 })).toThrow('the limit is 60');
  });
});
