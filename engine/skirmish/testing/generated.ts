// Games that nobody would set up: a small, cluttered board, and characters with a dozen skills, some spliced from others.
import { times } from '../../core/lists';
import type { Random } from '../../core/random';
import type { Card, Effect, Skill, Trait } from '../../generated/skirmish';
import { effectsIn, STATS } from '../content/vocabulary';
import { SEATS } from '../table';
import { type Scenery, WARS } from './staged-table';

const [WIDTH, HEIGHT] = [10, 7];
const CLUTTER = '............................##++/ooccX!m';
const ABILITIES: (Skill | Trait)[] = [...WARS.skills, ...WARS.traits];

/** Enough of both pools to use most skills. */
const WELL: Card = {
  id: 'well',
  name: 'Well',
  points: 1,
  suit: 'rods',
  rank: 2,
  slots: 1,
  end: 3,
  mana: 7,
  tuf: 2,
};

const oneIn = (random: Random, odds: number): boolean => random.below(odds) === 0;

/** The four squares in the top left corner stay clear, to be the Stronghold. */
function groundFrom(
  random: Random,
): Pick<Scenery, 'rows' | 'levels' | 'open' | 'strongholds' | 'treasures' | 'nodes'> {
  const open = oneIn(random, 3);
  const signAt = (x: number, y: number): string => {
    if (x % (WIDTH - 1) === 0 || y % (HEIGHT - 1) === 0) return open && !oneIn(random, 6) ? '.' : '#';
    return x < 3 && y < 3 ? '.' : random.pick([...CLUTTER]);
  };
  const rows = times(HEIGHT, (y) => times(WIDTH, (x) => signAt(x, y)).join(''));
  const floor = rows.flatMap((row, y) =>
    [...row].flatMap((sign, x) => (sign === '.' && x > 2 ? `${x},${y}` : [])),
  );
  const some = (count: number): string => times(count, () => random.pick(floor)).join(' ');
  return {
    rows,
    open,
    levels: { 1: some(4), 2: some(2), 3: some(1) },
    strongholds: '1,1',
    treasures: some(4),
    nodes: some(2),
  };
}

function effectFrom(random: Random): Effect {
  if (!oneIn(random, 6)) return structuredClone(random.pick(effectsIn(random.pick(ABILITIES))));
  const lasts = random.pick(['turn', 'next-activation', 'game'] as const);
  return { type: 'modify', stat: random.pick(STATS), amount: random.pick([-2, -1, 1, 2]), lasts };
}

/** The moment of one ability, the target of another, and the effects of any. Much of it makes no sense. */
function splicedFrom(random: Random, nth: number): Skill {
  const { triggers, tags, about, endurance } = random.pick(ABILITIES);
  const [{ target }, { conditions }] = times(2, () => random.pick(ABILITIES));
  const effects = times(1 + random.below(3), () => effectFrom(random));
  return {
    id: `odd-${nth}`,
    name: `Odd ${nth}`,
    points: 1,
    triggers,
    tags,
    about,
    endurance,
    target,
    conditions,
    effects,
  };
}

function partsFrom(random: Random, skills: readonly Skill[]): string {
  const any = (rows: readonly { id: string }[]): string => random.pick(rows).id;
  return [
    ...[
      any(WARS.races),
      oneIn(random, 4) ? any(WARS.tarot) : WELL.id,
      any(WARS.armours),
      any(WARS.enhancements),
    ],
    ...times(random.below(3), () => `${any(WARS.weapons)}+${any(WARS.enchantments)}`),
    ...times(2, () => any(WARS.accessories)),
    ...times(12, () => any(skills)),
  ].join(' ');
}

export function generatedScenery(random: Random): Scenery {
  const spliced = oneIn(random, 2) ? times(30, (nth) => splicedFrom(random, nth)) : [];
  const skills = [...WARS.skills, ...spliced];
  return {
    ...groundFrom(random),
    pieces: SEATS.flatMap((seat) =>
      times(2 + random.below(3), (nth) => `${seat}:${'abcd'[nth]} reserve ${partsFrom(random, skills)}`),
    ),
    rules: {
      objective: random.pick(['stronghold', 'breakthrough', 'treasure-hunt'] as const),
      ...{ minors: ['mining', 'control'], attacker: 'coin', turns: 3, centreGap: 2, entrySpacing: 1 },
    },
    tables: { tarot: [WELL], skills: spliced },
  };
}
