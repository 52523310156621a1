// What players call things.
import { cellNamed, columnOf, rowOf } from '../../core/grid';
import { capitalised } from '../../core/words';
import type {
  Counter,
  Measure,
  MinorObjective,
  Modifiable,
  Objective,
  Quality,
  Stat,
} from '../../generated/skirmish';
import type { Deployment } from '../content/rules';
import type { Term } from '../events';
import type { Board } from '../map/board';
import type { Cover } from '../map/cover';
import type { Terrain } from '../map/terrain';
import { type ENDS, endsOf } from '../map/zones';
import type { Outcome } from '../state';
import { SEATS, type Table } from '../table';

export const STAT_NAMES: Record<Modifiable | Measure, string> = {
  def: 'Def',
  armor: 'Armor',
  tuf: 'Tuf',
  end: 'End',
  mana: 'Mana',
  comm: 'Comm',
  move: 'Move',
  att: 'Att',
  str: 'Str',
  sPow: 'S-Pow',
  pow: 'Pow',
  slots: 'skill slots',
  injuries: 'injuries',
  'target-mana': 'the target’s Mana',
};

/** What each stat is for, as a tooltip or a glossary says it. */
export const STAT_MEANINGS: Record<Stat, string> = {
  def: 'Defence. A roll to hit must exceed it.',
  armor: 'A roll to injure must exceed it.',
  tuf: 'Toughness. So many injuries defeat the character.',
  end: 'The Endurance that the character starts with, and recovers after each activation.',
  mana: 'The Mana that the character starts with, and the most that it holds.',
  comm: 'Command. Its orders and auras reach so many spaces.',
  move: 'The squares of a Walk.',
  att: 'Attack. It is added to each roll to hit.',
  str: 'Strength. It is added to the Pow of a weapon.',
  sPow: 'Spell power. It is added to the Pow of most spells.',
};

export const QUALITY_NAMES: Record<Quality, string> = {
  flight: 'Flying',
  leaping: 'Leaping',
  exposed: 'Exposed',
  hidden: 'Hidden',
  unyielding: 'Unyielding',
  clinging: 'Clinging to life',
  doomed: 'Doomed',
  infiltrator: 'Infiltrator',
  swift: 'Swift',
};

export const POOL_NAMES = { endurance: 'Endurance', mana: 'Mana' } as const;

export const counterName = (counter: Counter): string => capitalised(counter);

export const OBJECTIVE_NAMES: Record<Objective | MinorObjective, string> = {
  stronghold: 'Stronghold',
  breakthrough: 'Breakthrough',
  'treasure-hunt': 'Treasure Hunt',
  mining: 'Miner’s Life for Me',
  control: 'Control Freak',
};

export const DEPLOYMENT_NAMES: Record<Deployment, string> = {
  center: 'Center',
  'long-ways': 'Long ways',
  'entry-point': 'Entry Point',
};

export const OUTCOME_NAMES: Record<Outcome, string> = {
  victory: 'Won on objectives',
  'tie-break': 'Won on enemies defeated',
  rout: 'One side wiped out',
  draw: 'Drawn',
};

export const TERRAIN_NAMES: Record<Terrain, string> = {
  floor: 'floor',
  wall: 'wall',
  'closed-door': 'closed door',
  'open-door': 'open door',
  'broken-door': 'destroyed door',
  obstacle: 'obstacle',
  cover: 'cover',
  impassable: 'impassable',
  hazard: 'hazard',
  spring: 'spring of Mana',
  rubble: 'rubble',
  node: 'ore node',
};

export const COVER_NAMES: Record<Cover, string> = {
  none: 'no cover',
  partial: 'partial cover',
  total: 'total cover',
  absolute: 'out of sight',
};

export interface Cost {
  endurance?: number;
  mana?: number;
}

/** Such as "2E 1M". Empty for what is free. */
export function costText({ endurance, mana }: Cost): string {
  return [endurance ? `${endurance}E` : '', mana ? `${mana}M` : ''].filter(Boolean).join(' ');
}

/** Such as "2 Endurance and 1 Mana", where there is room for it. */
export function costInFull({ endurance, mana }: Cost): string {
  return [endurance ? `${endurance} Endurance` : '', mana ? `${mana} Mana` : '']
    .filter(Boolean)
    .join(' and ');
}

export const seatName = (seat: string): string => capitalised(seat);

/** Such as "the room “Nave”", by the map's label in it, or else "the room round h7". */
export function roomName({ content, grid, names, roomAt }: Board, cell: number): string {
  const label = content.labels?.find(
    ({ at, text }) => text.trim() && roomAt[cellNamed(grid, at)] === roomAt[cell],
  );
  return label ? `the room “${label.text.trim()}”` : `the room round ${names[cell]}`;
}

/** The way that an end of a Long ways board lies from the other, such as "west". */
export function endName(
  { board, rules }: Pick<Table, 'board' | 'rules'>,
  end: (typeof ENDS)[number],
): string {
  const ends = endsOf(board, rules.zoneDepth);
  const [east, south] = [columnOf, rowOf].map((along) => {
    const [first, second] = ends.map(
      (cells) => cells.reduce((sum, cell) => sum + along(board.grid, cell), 0) / cells.length,
    );
    return end === 'first' ? first - second : second - first;
  });
  if (!east && !south) return end;
  if (Math.abs(east) >= Math.abs(south)) return east > 0 ? 'east' : 'west';
  return south > 0 ? 'south' : 'north';
}

/** With its colour, if both sides have a character of that name. */
export function pieceName({ members }: Table, piece: string | number): string {
  const member = typeof piece === 'number' ? members[piece] : members.find(({ id }) => id === piece);
  if (!member) return String(piece);
  const { name } = member.character;
  return members.some((other) => other.side !== member.side && other.character.name === name)
    ? `${seatName(SEATS[member.side])}’s ${name}`
    : name;
}

/** The effects of a weapon or an enchantment go by its id too. */
export function abilityName({ abilities, episode }: Table, id: string): string {
  return (
    (abilities.get(id) ?? [...episode.weapons, ...episode.enchantments].find((row) => row.id === id))?.name ??
    id
  );
}

const TERM_NAMES = {
  weapon: 'weapon',
  crit: 'critical hit',
  cover: 'cover',
  range: 'range',
  height: 'height',
  hex: 'Hex',
  injuries: 'for injuries',
  barrage: 'barrage',
  floor: 'never below 0',
};

export function termName(table: Table, { of, id = '' }: Term): string {
  return of === 'ability' ? abilityName(table, id) : { ...STAT_NAMES, ...TERM_NAMES }[of];
}
