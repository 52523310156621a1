// Random maps and episodes. Powers are drawn from the schema itself, so a new word is tried as soon as it exists.
import fc from 'fast-check';
import schema from '../../../schemas/expedition.schema.json';
import { cellName, type Grid, neighbourOf, NO_CELL } from '../../core/grid';
import { errorsIn } from '../../core/problems';
import { Random } from '../../core/random';
import type { ExpeditionEpisode, MapContent, Rules, Talent } from '../../generated/expedition';
import { checkMap } from '../checks/maps';
import { checkPowersOf } from '../checks/powers';
import { TOKEN_KINDS } from '../rules/tokens';
import { challenge, sketchEpisode } from './episodes';

function scatteredMap(random: Random): MapContent {
  const grid: Grid = {
    kind: random.pick(['square', 'hex']),
    width: 4 + random.below(6),
    height: 4 + random.below(4),
  };
  // Open ground has long walks, and broken ground has jumps, detours and islands.
  const ground = random.pick(['.........#1', '......###123456', '.....##112']);
  const symbols = Array.from({ length: grid.width * grid.height }, () => random.pick([...ground]));
  const anyCell = (): number => random.below(symbols.length);
  for (const symbol of 'SSTTEMH') symbols[anyCell()] = symbol;
  const some = <Item>(most: number, make: () => Item): Item[] =>
    Array.from({ length: random.below(most + 1) }, make);
  const named = (pair: number[]) => pair.map((cell) => cellName(grid, cell)) as [string, string];

  const walls = some(8, anyCell).map((cell) => [cell, neighbourOf(grid, cell, random.below(4))]);
  const links = some(4, () => [anyCell(), anyCell()]);
  const tokens = [...new Set(some(16, anyCell))].filter((cell) => symbols[cell] === '.');
  return {
    id: 'road',
    name: 'Road',
    grid: grid.kind,
    rows: symbols.join('').match(new RegExp(`.{${grid.width}}`, 'g'))!,
    walls: walls.filter((wall) => !wall.includes(NO_CELL)).map(named),
    links: links.filter(([a, b]) => a !== b && /^[.STEMH]{2}$/.test(symbols[a] + symbols[b])).map(named),
    tokens: tokens.map((cell) => ({
      at: cellName(grid, cell),
      kind: random.pick([...TOKEN_KINDS, 'hazard', 'hazard', 'hazard']),
    })),
  };
}

/** A playable map, square or hex, with walls, links, perilous terrain and tokens. */
export function generatedMap(seed: number): MapContent {
  const random = Random.seeded(seed);
  for (;;) {
    const map = scatteredMap(random);
    if (errorsIn(checkMap(map, '')).length === 0) return map;
  }
}

interface SchemaNode {
  $ref?: string;
  oneOf?: SchemaNode[];
  const?: unknown;
  enum?: unknown[];
  type?: string;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  items?: SchemaNode;
  required?: string[];
  properties?: Record<string, SchemaNode>;
}

const DEFINITIONS = schema.definitions as unknown as Record<string, SchemaNode>;

/** Mostly small numbers and short lists, so that powers can be paid for and their conditions hold. */
function fitting(node: SchemaNode, depth = 0): fc.Arbitrary<unknown> {
  if (node.$ref) return fitting(DEFINITIONS[node.$ref.split('/').at(-1)!], depth);
  if (node.oneOf) return fc.oneof(...node.oneOf.map((each) => fitting(each, depth)));
  if (node.enum || 'const' in node) return fc.constantFrom(...(node.enum ?? [node.const]));
  switch (node.type) {
    case 'boolean':
      return fc.boolean();
    case 'string':
      return fc.constantFrom('portal', 'wilderness', 'riddle');
    case 'integer': {
      const [min, max] = [node.minimum!, node.maximum!];
      const small = fc.integer({ min: Math.max(min, -2), max: Math.min(max, 3) });
      return fc.oneof({ arbitrary: small, weight: 7 }, { arbitrary: fc.integer({ min, max }), weight: 1 });
    }
    case 'array':
      if (depth > 2) return fc.constant(node.minItems ? [{ effects: [] }, { effects: [] }] : []);
      return fc.array(fitting(node.items!, depth + 1), { minLength: node.minItems ?? 1, maxLength: 3 });
    default: {
      const fields = Object.entries(node.properties!).map(([name, field]) => {
        const value = fitting(field, depth);
        const rare = fc.oneof(
          { arbitrary: fc.constant(undefined), weight: 2 },
          { arbitrary: value, weight: 1 },
        );
        return [name, node.required?.includes(name) ? value : rare];
      });
      return fc.record(Object.fromEntries(fields));
    }
  }
}

const effects = fitting({ type: 'array', items: DEFINITIONS.Effect }) as fc.Arbitrary<Talent['effects']>;

const isPlayable = (power: Talent): boolean => {
  const content = { id: 'ann', name: 'Ann', health: 1, skill: 0, energy: 0, items: [{ price: 0, ...power }] };
  return errorsIn(checkPowersOf({ content, path: '' }, 'champion')).length === 0;
};

function powers(kind: 'Talent' | 'Ability' | 'Item'): fc.Arbitrary<Talent[]> {
  const power = (fitting(DEFINITIONS[kind]) as fc.Arbitrary<Talent>).filter(isPlayable);
  const list = fc.array(power, { minLength: 1, maxLength: kind === 'Talent' ? 5 : 2 });
  return list.map((each) => each.map((one, index) => ({ ...one, id: `${kind.toLowerCase()}-${index}` })));
}

const champion = fc.record({
  talents: powers('Talent'),
  abilities: powers('Ability'),
  items: powers('Item'),
});
const opponent = fc.record({ talents: powers('Talent'), dice: fc.integer({ min: 0, max: 3 }) });
const copies = (...ids: string[]) => fc.record(Object.fromEntries(ids.map((id) => [id, fc.nat(2)])));

const rules: fc.Arbitrary<Rules> = fc.record({
  roundLimit: fc.constant(12),
  movementDice: fc.integer({ min: 1, max: 3 }),
  startEnergy: fc.nat(3),
  exploreOnce: fc.boolean(),
  stopAfterAttack: fc.boolean(),
  struck: fc.constantFrom('retreat', 'stand'),
  lossLimit: fc.integer({ min: 1, max: 4 }),
  supply: fc.oneof(fc.constant({}), copies(...TOKEN_KINDS, 'minion')),
  decks: fc.record({
    tile: copies('wilderness', 'dungeon', 'settlement', 'omen'),
    wilderness: copies('portal', 'spawn', 'caravan', 'hazard', 'challenge', 'catastrophe', 'omen'),
    dungeon: copies('catastrophe', 'hoard', 'challenge', 'spawn', 'portal', 'omen'),
    spawn: copies('easy', 'medium', 'hard', 'omen'),
  }),
});

export const generatedEpisodes: fc.Arbitrary<ExpeditionEpisode> = fc
  .record({
    ...{ ann: champion, bob: champion, cat: champion, wolf: opponent, ogre: opponent, lich: opponent },
    rules,
    cards: fc.tuple(effects, effects, effects),
    mapSeed: fc.nat(),
  })
  .map(({ cards: [omen, success, failure], mapSeed, ...parts }) => {
    const challenges = [
      challenge('wilderness', success, failure),
      challenge('dungeon', failure, success, 'trap'),
    ];
    const episode = sketchEpisode({
      ...(parts as object),
      challenges,
      events: [{ id: 'omen', effects: omen }],
    });
    // As if read from a file, which drops the fields that were left undefined.
    return JSON.parse(JSON.stringify({ ...episode, maps: [generatedMap(mapSeed)] }));
  });
