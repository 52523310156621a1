// Episodes that fit the schema and have no more sense than that, to show that the checks keep the rules safe.
import schema from '../../../../schemas/skirmish.schema.json' with { type: 'json' };
import { cellName } from '../../../core/grid';
import { times } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { SchemaNode } from '../../../editing/schema-guide';
import type {
  Battlegroup,
  Enchantment,
  MapContent,
  Rules,
  Skill,
  SkirmishEpisode,
  Weapon,
} from '../../../generated/skirmish';
import { SIGNS } from '../../map/terrain';
import { SEATS } from '../../table';

const DEFINITIONS = schema.definitions as unknown as Record<string, SchemaNode>;
/** Fields that would name something, or bar an option from the characters. */
const LEFT_OUT = [
  'id',
  'art',
  'values',
  'suit',
  'minRank',
  'traits',
  'excludes',
  'emblem',
  'reconstructed',
  'red',
  'blue',
  'pointLimit',
  'weapons',
];
const DEEPEST = 7;
const [WIDTH, HEIGHT] = [9, 5];

/** Mostly small, so that costs can be paid, and now and then at a limit. */
function wildNumber({ minimum = 0, maximum = 9 }: SchemaNode, random: Random): number {
  if (random.below(8) === 0) return random.pick([minimum, maximum]);
  return Math.min(maximum, Math.max(minimum, 0) + random.below(3));
}

function wildValue(node: SchemaNode, random: Random, depth = 0): unknown {
  if (node.$ref) return wildValue(DEFINITIONS[node.$ref.split('/').at(-1)!], random, depth);
  if (node.oneOf) return wildValue(random.pick(node.oneOf), random, depth);
  if (node.const !== undefined) return node.const;
  if (node.enum) return random.pick(node.enum);
  if (node.type === 'integer') return wildNumber(node, random);
  if (node.type === 'boolean') return random.below(2) === 0;
  if (node.type === 'string') return `Wild ${random.below(1_000_000)}`;
  if (node.items) {
    const length = Math.max(node.minItems ?? 0, depth < DEEPEST ? 1 + random.below(2) : 0);
    return times(length, () => wildValue(node.items!, random, depth + 1));
  }
  const fields = Object.entries(node.properties!).filter(
    ([key]) => node.required?.includes(key) || (!LEFT_OUT.includes(key) && random.below(3) === 0),
  );
  return Object.fromEntries(fields.map(([key, field]) => [key, wildValue(field, random, depth + 1)]));
}

/** A yard and a hall, with anything at all strewn over them. */
function wildMap(random: Random): MapContent {
  const grid = { kind: 'square', width: WIDTH, height: HEIGHT } as const;
  const rowsOf = (sign: (column: number, row: number) => string): string[] =>
    times(HEIGHT, (row) => times(WIDTH, (column) => sign(column, row)).join(''));
  const rows = rowsOf((column, row) => {
    if (column === 0 || column === WIDTH - 1) return '#';
    if (random.below(5) === 0) return random.pick([...(column < 4 ? 'oc!mX' : Object.values(SIGNS))]);
    return column === 4 ? '#+/'[row % 3] : '.';
  });
  const floor = [...rows.join('')].flatMap((sign, cell) =>
    sign === SIGNS.floor ? cellName(grid, cell) : [],
  );
  const squares = (): string[] => times(1 + random.below(2), () => random.pick(floor));
  return {
    ...{ id: 'wild', name: 'Wild', open: random.below(2) === 0 },
    rows,
    levels: rowsOf(() => (random.below(8) === 0 ? String(random.below(4)) : '.')),
    ...{ strongholds: ['b2'], treasures: squares(), nodes: squares() },
    ...(random.below(3) === 0 && { zones: { first: squares(), second: squares() } }),
  };
}

export function wildEpisode(seed: number): SkirmishEpisode {
  const random = Random.seeded(seed);
  const wild = <Row>(definition: string): Row => wildValue(DEFINITIONS[definition], random) as Row;
  const rows = <Row>(definition: string, length: number, fields: Partial<Row> = {}): Row[] =>
    times(length, (nth) => ({
      ...wild<Row>(definition),
      id: `${definition.toLowerCase()}-${nth}`,
      points: 0,
      ...fields,
    }));
  const skills = rows<Skill>('Skill', 8).map((skill, nth): Skill =>
    nth < 3 ? { ...skill, triggers: ['action'] } : skill,
  );
  const weapons = rows<Weapon>('Weapon', 3, { hands: 0 });
  const enchantments = rows<Enchantment>('Enchantment', 2);
  const battlegroups = SEATS.map((id): Battlegroup => ({
    ...{ id, name: id, values: ['chivalry', 'sorcery'] },
    characters: times(1 + random.below(3), (nth) => ({
      ...{ id: `fighter-${nth}`, name: `Fighter ${nth}`, race: 'folk', card: 'card' },
      weapons: times(random.below(3), () => ({
        weapon: random.pick(weapons).id,
        enchantment: random.pick(enchantments).id,
      })),
      skills: skills.filter(() => random.below(3) > 0).map((skill) => skill.id),
    })),
  }));
  const stats = { def: 3, armor: 3, tuf: 5, end: 6, mana: 6, comm: 3, move: 2, att: 1, str: 1, sPow: 1 };
  return {
    ...{ format: 1, ruleset: 'skirmish', id: 'wild', title: 'Wild' },
    rules: {
      ...wild<Rules>('Rules'),
      turns: 2,
      dungeonTurns: 1,
      pointLimit: 99,
      objective: wild('Objective'),
    },
    maps: [wildMap(random)],
    races: [{ id: 'folk', name: 'Folk', points: 0, ...stats }],
    tarot: [{ id: 'card', name: 'Card', points: 0, suit: 'cups', rank: 2, slots: 12 }],
    ...{ battlegroups, weapons, enchantments, skills },
    ...{ accessories: [], armours: [], enhancements: [], traits: [] },
  };
}
