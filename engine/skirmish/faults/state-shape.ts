// Whether a saved state has every field, of the right kind, and names only what is on the table.
import {
  exactly,
  flag,
  list,
  misfits,
  oneOf,
  orNull,
  record,
  type Shape,
  type Shapes,
  text,
  whole,
} from '../../core/toolkit/shape';
import { NO_SCRIPT } from '../content/scripts';
import { COUNTERS, DAMAGES } from '../content/vocabulary';
import { FACINGS } from '../map/geometry';
import type { Change } from '../map/ground';
import { TERRAINS, TOP_LEVEL } from '../map/terrain';
import { LAST_PHASE } from '../rules/deploying';
import { FACES } from '../rules/dice';
import {
  type Activation,
  CAUSES,
  type Fork,
  type Gate,
  type Marker,
  type Meteor,
  NONE,
  OUTCOMES,
  type Piece,
  type Side,
  type State,
  type Strike,
  type Use,
  type World,
} from '../state';
import { type Boon, SEATS, type Table } from '../table';
import { frameShape } from './frame-shape';
import { amount, either, indexOrNone, side, sideOrNone, type Vocabulary, vocabularyOf } from './vocabulary';

const signed = whole(-9999, 9999);
const BOON: Shapes<Boon> = { by: text, aspect: text, how: oneOf(['add', 'set', 'cap']), amount: signed };

function pieceShape({ rules }: Table, { piece, pieceOrNone, cellOrNone }: Vocabulary): Shape {
  return record<Piece>({
    ...{ index: piece, at: cellOrNone, facing: whole(0, FACINGS.length - 1) },
    fate: oneOf(['defeated', 'escaped', null]),
    ...{ endurance: whole(0, rules.maxEndurance), mana: amount, injuries: amount, ore: amount },
    counters: record(Object.fromEntries(COUNTERS.map((counter) => [counter, amount]))),
    boons: list(record({ ...BOON, lasts: oneOf(['turn', 'next-activation', 'game']) })),
    ...{ dread: pieceOrNone, warpedBy: pieceOrNone, queued: amount },
    ...{ due: amount, clearance: whole(NONE), wasDeployed: flag },
    ...{ activated: flag, delayed: flag, spent: amount, drewBlood: flag, slain: flag },
  });
}

function worldShapes(table: Table, words: Vocabulary): Shapes<World> {
  const { piece, cell, ability, script } = words;
  const changes = list(record<Change>({ cell, terrain: oneOf(TERRAINS), level: whole(0, TOP_LEVEL) }));
  const marker: Shapes<Marker> = { cell, owner: piece, ability, script };
  const meteor = orNull(record<Meteor>({ ...marker, turn: amount, phase: whole(1, LAST_PHASE) }));
  const pieces = exactly(table.members.length, pieceShape(table, words));
  return {
    pieces: (value) => pieces(value) && (value as Piece[]).every(({ index }, nth) => index === nth),
    sides: exactly(SEATS.length, record<Side>({ planned: whole(0, FACES), raised: changes, meteor })),
    changes,
    dents: list(record({ cell, injuries: whole(1, table.rules.doorTuf - 1) })),
    abysses: list(record<Marker>(marker)),
  };
}

function strikeShape({ piece, pieceOrNone, cell, cellOrNone, weapon, attack, script }: Vocabulary): Shape {
  return record<Strike>({
    ...{ cause: oneOf(CAUSES), use: indexOrNone, attacker: pieceOrNone },
    ...{ target: pieceOrNone, door: cellOrNone, aimedAt: pieceOrNone },
    attack: orNull(record({ effect: attack, weapon })),
    ...{ area: list(cell), centre: cellOrNone, repeats: amount, damage: oneOf(DAMAGES), pow: signed },
    onHit: either(oneOf([NO_SCRIPT]), script),
    status: oneOf(['pending', 'negated', 'cancelled', 'missed', 'hit']),
    ...{ isFirst: flag, crit: flag, injuries: amount, answered: list(text) },
    boons: list(record({ ...BOON, piece })),
  });
}

function stateShapes(table: Table): Shapes<State> {
  const { board, rules, lastTurn } = table;
  const words = vocabularyOf(table);
  const { piece, pieceOrNone, cell, ability, weapon, moment } = words;
  const world = worldShapes(table, words);
  const spots = rules.objective === 'treasure-hunt' ? board.treasures.length : 0;
  const use = record<Use>({
    ...{ user: piece, ability, moment: orNull(moment), weapon, target: pieceOrNone, cells: list(cell) },
    ...{ negated: flag, helped: flag, quiet: flag },
  });
  const fork = record<Fork>({
    targets: exactly(2, piece),
    before: record(world),
    first: orNull(record(world)),
    paid: list(record({ branch: side, piece, endurance: amount, mana: amount })),
  });
  return {
    ...world,
    ...{ actor: orNull(sideOrNone), outcome: orNull(oneOf(OUTCOMES)), winner: sideOrNone },
    stack: list(frameShape(words, spots)),
    ...{ attacker: sideOrNone, turn: whole(0, lastTurn), phase: whole(0, LAST_PHASE), next: side },
    quotas: exactly(SEATS.length, amount),
    active: orNull(record<Activation>({ piece, used: list(text) })),
    ...{ stronghold: whole(NONE, board.rooms.length - 1), end: sideOrNone, runner: pieceOrNone },
    gates: list(record<Gate>({ cell, kind: oneOf(['entry', 'exit']), side })),
    finds: exactly(spots, oneOf(['hidden', 'junk', 'treasure'])),
    ...{
      uses: list(use),
      strikes: list(strikeShape(words)),
      dice: list(whole(1, FACES)),
      fork: orNull(fork),
    },
  };
}

const known = new WeakMap<Table, Shapes<State>>();

/** The names of the fields of a state that are missing or misshapen. */
export function misshapenFields(table: Table, state: unknown): string[] {
  if (!known.has(table)) known.set(table, stateShapes(table));
  return misfits(known.get(table)!, state);
}
