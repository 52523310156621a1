import { describe, expect, test } from 'vitest';
import { CHANCE } from '../../core/game';
import { Random } from '../../core/random';
import { lookUpIn } from '../../core/ruleset';
import type { LabyrinthEpisode } from '../../generated/labyrinth';
import { componentsOf } from '../../print/choosing';
import type { Inventory } from '../../print/components';
import { tabletopSet } from '../../print/pictures/tabletop';
import { imposed } from '../../print/testing/cutouts';
import { LISTS } from '../content/cards';
import { labyrinth } from '../ruleset';
import { modesOf } from '../set-up';
import { HALLS } from '../testing/stage';
import { labyrinthPrinting } from './printing';

function packOf(scenario: string | null, episode: LabyrinthEpisode = HALLS): Inventory {
  return labyrinthPrinting.inventory(episode, lookUpIn([episode, HALLS]), scenario ? [scenario] : null);
}

/** The counts of the pieces whose ids start so, by the rest of the id. */
function countsOf({ cutouts }: Inventory, stem: string): Record<string, number> {
  return Object.fromEntries(
    cutouts.filter(({ id }) => id.startsWith(stem)).map(({ id, count }) => [id.slice(stem.length), count]),
  );
}

const totalOf = (pack: Inventory, stem: string): number =>
  Object.values(countsOf(pack, stem)).reduce((sum, count) => sum + count, 0);

/** How often a sign stands in the written plans of these pairs. */
function signsIn(sign: string, ...numbers: number[]): number {
  const rooms = HALLS.pairs.flatMap((pair) =>
    numbers.includes(pair.number) ? [pair.clockwise, pair.counterClockwise] : [],
  );
  return rooms.flatMap(({ plan }) => [...plan.join('')]).filter((each) => each === sign).length;
}

const setUpTextOf = (scenario: string): string => JSON.stringify(packOf(scenario).leaflets.at(-1));

const WHOLE = packOf(null);

test.each(HALLS.scenarios!.map(({ id }) => id))('the pack for %s has what its games lay out', (scenario) => {
  const have = countsOf(packOf(scenario), '');
  const lookUp = lookUpIn([HALLS]);
  modesOf(HALLS, scenario, lookUp).forEach((mode, seed) => {
    const game = labyrinth.createGame({ episode: HALLS.id, scenario, mode, seed }, lookUp);
    const { seats, cards, rooms, fixedRooms } = game.table;
    const [state, random] = [game.start(), Random.seeded(seed)];
    while (state.round === 0) {
      const isChance = game.actor(state) === CHANCE;
      game.apply(state, isChance ? random.roll(game, state) : random.pick(game.options(state)));
    }
    const used = [
      ...state.tokens.flatMap(({ card, owner }) => {
        const { id, kind } = cards[card];
        const colour = seats[owner]?.[kind === 'object' ? 'objectColour' : 'colour'] ?? 'neutral';
        return [
          `tokens/${colour}/${LISTS[kind]}/${id}`,
          ...(kind === 'object' ? [] : [`standees/${colour}/${id}`]),
        ];
      }),
      ...state.hands.flatMap(({ actionCards, combatCards, jumpCards }, seat) =>
        [
          ...actionCards.map((value) => `action/${value}`),
          ...combatCards.map((value) => `combat/${value}`),
          ...Array<string>(jumpCards).fill('jump'),
        ].map((card) => `cards/${seats[seat].objectColour}/${card}`),
      ),
      ...rooms
        .filter(({ index, pair }) => state.pairs.includes(pair) || fixedRooms.includes(index))
        .map(({ id }) => `rooms/${id}`),
    ];
    const lacking = used.filter((id) => used.filter((each) => each === id).length > (have[id] ?? 0));
    expect(state.tokens.length).toBeGreaterThan(0);
    expect(lacking, mode).toEqual([]);
  });
});

describe('a pack has no more than its scenarios need', () => {
  test('the teaching game', () => {
    const pack = packOf('first-steps');
    expect(
      ['rooms/', 'tokens/', 'standees/', 'cards/', 'screens/'].map((stem) => totalOf(pack, stem)),
    ).toEqual([4, 12, 8, 32, 2]);
    expect(countsOf(pack, 'lines/')).toEqual({ 'blue/10': 1, 'yellow/10': 1 });
    expect(countsOf(pack, 'markers/')).toEqual({
      portcullis: signsIn('#', 1, 2),
      'score/blue': 1,
      'score/yellow': 1,
      'score-track/0': 1,
    });
  });

  test('partners share a colour, but not their objects or their cards', () => {
    const pack = packOf('those-who-die');
    expect(countsOf(pack, 'lines/')).toEqual({ 'blue/5': 2, 'yellow/5': 2 });
    expect(
      ['blue/characters', 'blue/objects', 'red/characters', 'red/objects'].map((stem) =>
        totalOf(pack, `tokens/${stem}`),
      ),
    ).toEqual([8, 6, 0, 6]);
    expect(totalOf(pack, 'cards/green')).toBe(16);
    expect(Object.keys(countsOf(pack, 'markers/score/'))).toEqual(['blue', 'yellow']);
  });

  test('what is banned is left out, and the Grail comes with its hole', () => {
    const pack = packOf('grail');
    expect(pack.cutouts.filter(({ id }) => /courtesan|treasure/.test(id))).toEqual([]);
    expect(countsOf(pack, 'tokens/neutral/objects/')).toEqual({ grail: 1, 'speed-potion': signsIn('P', 26) });
    expect(countsOf(pack, 'markers/')).toMatchObject({ hole: 1, emptied: signsIn('P', 26) });
  });

  test('a fixed room comes without its twin, and a scroll with whom it summons', () => {
    const pack = packOf('last-of-the-dragons');
    expect(countsOf(pack, 'rooms/pair-13-')).toEqual({ cw: 1 });
    expect(countsOf(pack, 'tokens/neutral/')).toEqual({
      'characters/draco': 1,
      'objects/elemental-scroll': 4,
    });
    expect(countsOf(pack, 'standees/green/')).toMatchObject({ 'fire-elemental': 1, 'water-elemental': 1 });
  });
});

describe('markers', () => {
  test('each Golem can break three double walls, and each Illusionist has a pit and a heap', () => {
    expect(countsOf(packOf('dragons-in-the-mist'), 'markers/')).toMatchObject({
      'broken-wall': 4 * 3 * 2,
      'illusion/red/pit': 1,
      'illusion/red/rubble': 1,
    });
  });

  test('every bridge can break, and every room can change its level', () => {
    const markers = countsOf(packOf('communicating-vessels'), 'markers/');
    expect(markers).toMatchObject({
      level: 8,
      'broken-bridge/water': signsIn('w', 14, 15, 27, 28),
      'broken-bridge/lava': signsIn('l', 14, 15, 27, 28),
    });
    expect(markers).not.toHaveProperty('flood/water');
  });

  test('every room with a tap can have a flood', () => {
    expect(totalOf(packOf('taps-4'), 'markers/flood/')).toBe(12);
  });

  test('with a choice of rooms, there are enough for those with the most portcullises', () => {
    const gates = HALLS.pairs.map(({ number }) => signsIn('#', number)).sort((a, b) => b - a);
    expect(countsOf(packOf('two-players'), 'markers/').portcullis).toBe(
      gates[0] + gates[1] + gates[2] + gates[3],
    );
  });
});

test('a variant brings its own pieces', () => {
  expect(countsOf(packOf('two-players'), 'tokens/neutral/objects/')).toHaveProperty('elemental-scroll', 1);
});

test('the whole pack has every room and card, and of each piece the most that one game needs', () => {
  expect(totalOf(WHOLE, 'rooms/')).toBe(2 * HALLS.pairs.length);
  expect(totalOf(WHOLE, 'characters/')).toBe(HALLS.characters.length);
  expect(totalOf(WHOLE, 'objects/')).toBe(HALLS.objects.length);
  expect(countsOf(WHOLE, 'tokens/blue/objects/')).toMatchObject({ rope: 3, key: 2, sword: 1 });
  const ids = componentsOf(WHOLE).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
});

test('only the whole pack has what no scenario uses, and what is borrowed has no path', () => {
  const [first] = HALLS.scenarios!;
  const team = {
    characters: ['warrior', 'thief', 'goblin', `${HALLS.id}/troll`],
    objects: ['rope', 'sword'],
  };
  const episode = { ...structuredClone(HALLS), id: 'mine', scenarios: [{ ...first, teams: [team] }] };
  const [chosen, whole] = [packOf(first.id, episode), packOf(null, episode)];
  expect(
    chosen.cutouts.filter(({ part }) => part === 'characters').map(({ name, path }) => [name, path]),
  ).toEqual([
    ['Goblin', '/characters/1'],
    ['Troll', undefined],
    ['Thief', '/characters/3'],
    ['Warrior', '/characters/6'],
  ]);
  expect(countsOf(whole, 'tokens/')).toMatchObject({
    'blue/characters/wizard': 1,
    'neutral/objects/grail': 1,
  });
  expect(totalOf(whole, 'rooms/')).toBe(2 * HALLS.pairs.length);
});

test('backs give nothing away but the colour and the kind of card', () => {
  const looksOf = (stem: string): number =>
    new Set(
      WHOLE.cutouts
        .filter(({ id }) => id.startsWith(stem))
        .map(({ shape, front, back }) => JSON.stringify([shape, front.width, front.height, back!.content])),
    ).size;
  for (const stem of ['rooms/', 'tokens/red/', 'tokens/neutral/', 'cards/red/combat/'])
    expect(looksOf(stem), stem).toBe(1);
  expect(looksOf('tokens/')).toBe(5);
});

test('every piece fits both papers in every layout, with bleed', () => {
  const oneOfEachSize = new Map(
    WHOLE.cutouts.map((each) => [`${each.front.width} ${each.front.height}`, each]),
  );
  for (const paper of ['a4', 'letter'] as const)
    for (const layout of ['duplex', 'fold', 'single'] as const)
      for (const orientation of ['portrait', 'landscape'] as const)
        expect(() =>
          imposed([...oneOfEachSize.values()], { paper, layout, orientation, bleed: true }),
        ).not.toThrow();
});

test('a set-up page has the author, the rooms, the teams and the special rules', () => {
  const taps = setUpTextOf('taps-3');
  expect(taps).toContain('For 3 players, by Diplojak.');
  expect(taps).toMatch(/pairs 13 \(.*\), 14 \(.*\) and 28 \(/);
  expect(taps).toContain('Characters: Water Elemental, Fire Elemental and 6 more');
  expect(taps).toContain('"title":"Taps"');
  expect(setUpTextOf('those-who-die')).toContain('Yellow Runner starts beside place 5');
});

test('on a virtual table, tokens share their back and keep their names secret', () => {
  const inventory = packOf('first-steps');
  const { texts } = tabletopSet({
    id: 'halls',
    title: 'Halls',
    inventory,
    boards: [],
    addressOf: (file) => file,
  });
  const objects = JSON.parse(texts[0].text).ObjectStates;
  const blue = objects.filter(({ Description }) => Description === 'Blue tokens');
  expect(blue.map(({ HideWhenFaceDown }) => HideWhenFaceDown)).toEqual(Array(6).fill(true));
  expect(new Set(blue.map(({ CustomImage }) => CustomImage.ImageSecondaryURL)).size).toBe(1);
  expect(objects.filter(({ Description }) => /standee|screen/.test(Description))).toEqual([]);
});
