// Characters as the board and the panels show them.
import { signed } from '../../../../engine/core/words';
import { COUNTERS, STATS, type Stats } from '../../../../engine/skirmish/content/vocabulary';
import type { Counter, Modifiable, Quality } from '../../../../engine/generated/skirmish';
import type { Play } from '../../../../engine/skirmish/rules/play';
import { injuriesOf, statOf } from '../../../../engine/skirmish/rules/stats';
import { NONE, type Piece as Character } from '../../../../engine/skirmish/state';
import type { Boon, Table } from '../../../../engine/skirmish/table';
import { counterText } from '../../../../engine/skirmish/text/chapters/combat';
import {
  abilityName,
  counterName,
  pieceName,
  QUALITY_NAMES,
  STAT_NAMES,
} from '../../../../engine/skirmish/text/names';
import type { Piece } from '../../../board/scene';
import {
  COUNTER_EMBLEMS,
  emblemOf,
  MARKER_EMBLEMS,
  OBJECTIVE_COLOUR,
  OBJECTIVE_EMBLEMS,
  SIDE_LOOKS,
  TABLE_LOOKS,
} from '../looks';

/** Anything that is the matter with a character for now. */
export interface Status {
  name: string;
  text: string;
  emblem: string;
  colour: string;
  count?: number;
}

const COUNTER_COLOURS: Record<Counter, string> = {
  stun: '#ffe08a',
  hex: '#d9a3ff',
  poison: '#a6e06a',
  flee: '#ffab7a',
  luck: '#8fe3c0',
  fork: '#9fd4ff',
};
const BOON_COLOUR = '#efe6d2';

export function medallionOf({ members, episode }: Table, piece: number): { emblem: string; colour: string } {
  const { character, side } = members[piece];
  return { emblem: emblemOf(episode, character), colour: SIDE_LOOKS[side].colour };
}

/** A number for a character that looks like another of its side. */
export function tagOf(table: Table, piece: number): string | undefined {
  const look = (index: number): string => JSON.stringify(medallionOf(table, index));
  const alike = table.members.filter(({ index }) => look(index) === look(piece));
  return alike.length > 1 ? String(alike.indexOf(table.members[piece]) + 1) : undefined;
}

export function statsOf(play: Play, piece: number): Stats {
  return Object.fromEntries(STATS.map((stat) => [stat, statOf(play, piece, stat)])) as Stats;
}

export function healthOf(play: Play, piece: number): { now: number; most: number } {
  const most = statOf(play, piece, 'tuf');
  return { now: Math.max(0, most - injuriesOf(play, piece)), most };
}

export function counterStatus({ rules }: Table, counter: Counter, count?: number): Status {
  const [name, text] = [counterName(counter), counterText(counter, rules)];
  return { name, text, emblem: COUNTER_EMBLEMS[counter], colour: COUNTER_COLOURS[counter], count };
}

function boonText({ aspect, how, amount }: Boon): string {
  if (aspect.startsWith('immune-')) return aspect.replace('immune-', 'Immune to ');
  if (aspect in QUALITY_NAMES) return QUALITY_NAMES[aspect as Quality];
  const changes = { add: signed(amount), set: `is ${amount}`, cap: `at most ${amount}` };
  return `${STAT_NAMES[aspect as Modifiable]} ${changes[how]}`;
}

export function statusesOf({ table, state }: Play, piece: number): Status[] {
  const { counters, boons, ore, warpedBy } = state.pieces[piece];
  const statuses = COUNTERS.filter((counter) => counters[counter] > 0).map((counter) =>
    counterStatus(table, counter, counters[counter]),
  );
  const add = (name: string, text: string, emblem: string, colour: string, count?: number): void =>
    void statuses.push({ name, text, emblem, colour, count });
  if (state.runner === piece)
    add('Runner', 'It scores by leaving through an exit.', MARKER_EMBLEMS.exit, OBJECTIVE_COLOUR);
  if (ore > 0)
    add('Ore', 'It counts while its carrier is undefeated.', OBJECTIVE_EMBLEMS.mining, OBJECTIVE_COLOUR, ore);
  if (warpedBy !== NONE)
    add(
      'Warped',
      `It mirrors the injuries of ${pieceName(table, warpedBy)}.`,
      'mirror-mirror',
      COUNTER_COLOURS.hex,
    );
  for (const id of new Set(boons.map(({ by }) => by))) {
    const text = `${boons
      .filter(({ by }) => by === id)
      .map(boonText)
      .join(', ')}.`;
    add(
      abilityName(table, id),
      text,
      table.abilities.get(id)?.emblem ?? TABLE_LOOKS.skills.emblem,
      BOON_COLOUR,
    );
  }
  return statuses;
}

export const statusTitle = ({ name, count }: Status): string => (count ? `${name} ${count}` : name);

/** It has had its activation in this turn. */
export const isSpent = ({ state }: Play, { index, activated }: Character): boolean =>
  activated && state.active?.piece !== index && state.outcome === null;

export function lookOf(table: Table, piece: number): Omit<Piece, 'id' | 'cell'> {
  const { bright, outline } = SIDE_LOOKS[table.members[piece].side];
  return {
    ...medallionOf(table, piece),
    shape: 'round',
    size: 'normal',
    rim: bright,
    sign: outline,
    tag: tagOf(table, piece),
  };
}

/** Each goes by its index. */
export function piecesOf(play: Play): Piece[] {
  return play.state.pieces
    .filter(({ at }) => at !== NONE)
    .map((piece) => ({
      id: String(piece.index),
      cell: piece.at,
      ...lookOf(play.table, piece.index),
      facing: piece.facing,
      health: healthOf(play, piece.index),
      statuses: statusesOf(play, piece.index),
      spent: isSpent(play, piece),
    }));
}
