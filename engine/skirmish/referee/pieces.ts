// The referee's changes to characters. No ability answers them, and no terrain strikes.
import { choiceFrom, numberFrom, refuse, type Ruling } from '../../core/toolkit/refereeing';
import { COUNTERS } from '../content/vocabulary';
import { FACINGS } from '../map/geometry';
import { isBarred } from '../map/terrain';
import { relocate } from '../rules/moving';
import { change, face as turn, nameOf, pieceAt, sendToReserves, setCounter, sideOf } from '../rules/pieces';
import { groundOf, type Play, schedule } from '../rules/play';
import { capacityOf } from '../rules/pools';
import { statOf } from '../rules/stats';
import { flipping, isEnemyEntry } from '../rules/terrain';
import { NONE, type Piece } from '../state';
import { counterName, POOL_NAMES, TERRAIN_NAMES } from '../text/names';
import { anyPieceFrom, calling, cellFrom, pieceFrom } from './words';

/** The most ore, and the most counters of a kind, that a referee can set. */
export const MOST_COUNTERS = 20;

export const SETTABLE = ['endurance', 'mana', 'injuries', 'ore', ...COUNTERS] as const;
export type Settable = (typeof SETTABLE)[number];

/** One injury more would defeat it, for which there is `defeat`. */
export function mostSettable(play: Play, piece: number, key: Settable): number {
  if (key === 'endurance' || key === 'mana') return capacityOf(play, piece, key);
  return key === 'injuries' ? statOf(play, piece, 'tuf') - 1 : MOST_COUNTERS;
}

function requireRoom(play: Play, piece: Piece, cell: number): void {
  const [name, square, terrain] = [calling(play, piece), nameOf(play, cell), groundOf(play).terrain[cell]];
  const other = pieceAt(play.state, cell);
  if (other) refuse(`${calling(play, other)} is on ${square} already.`);
  if (isBarred(terrain)) refuse(`${name} cannot stand on ${square} (${TERRAIN_NAMES[terrain]}).`);
  if (isEnemyEntry(play.state, sideOf(play, piece.index), cell))
    refuse(`${name} cannot stand on ${square}, which is the enemy’s entry point.`);
}

/** Whoever had left the game comes back without what defeated it. */
function putOn(play: Play, { index, fate, injuries }: Piece, cell: number): void {
  const { state } = play;
  if (fate !== null) {
    change(state, index, { fate: null, boons: [] });
    change(state, index, { injuries: Math.min(injuries, mostSettable(play, index, 'injuries')) });
  }
  change(state, index, { clearance: NONE, wasDeployed: true });
  relocate(play, index, cell, 'referee');
  schedule(play, ...flipping(play, [cell]));
}

export function move(play: Play, [id, square]: string[]): Ruling {
  if (square === 'reserve') {
    const piece = pieceFrom(play, id);
    if (piece.at === NONE) refuse(`${calling(play, piece)} is in reserve already.`);
    return [`puts ${calling(play, piece)} in reserve`, () => sendToReserves(play, piece.index, 'referee')];
  }
  const [piece, cell] = [anyPieceFrom(play, id), cellFrom(play, square)];
  requireRoom(play, piece, cell);
  return [`moves ${calling(play, piece)} to ${square}`, () => putOn(play, piece, cell)];
}

export function face(play: Play, [id, word]: string[]): Ruling {
  const piece = pieceFrom(play, id);
  if (piece.at === NONE) refuse(`${calling(play, piece)} is not on the board.`);
  const way = choiceFrom(word, 'A character faces', FACINGS);
  return [
    `turns ${calling(play, piece)} to the ${way}`,
    () => turn(play, piece.index, FACINGS.indexOf(way), 'in-passing'),
  ];
}

export function set(play: Play, [id, field, word]: string[]): Ruling {
  const piece = pieceFrom(play, id);
  const key = choiceFrom(field, 'A referee can set a character’s', SETTABLE);
  const counter = COUNTERS.find((each) => each === key);
  const label = counter
    ? counterName(counter)
    : key === 'endurance' || key === 'mana'
      ? POOL_NAMES[key]
      : key;
  const what = `${label} of ${calling(play, piece)}`;
  const value = numberFrom(word, `The ${what}`, 0, mostSettable(play, piece.index, key));
  return [
    `sets the ${what} to ${value}`,
    () =>
      counter
        ? setCounter(play, piece.index, counter, value)
        : change(play.state, piece.index, { [key]: value }),
  ];
}

export function defeat(play: Play, [id]: string[]): Ruling {
  const piece = pieceFrom(play, id);
  const takeOut = (): void => {
    change(play.state, piece.index, { fate: 'defeated' });
    schedule(play, { kind: 'fall', piece: piece.index, by: NONE, step: 'removed' });
  };
  return [`takes ${calling(play, piece)} out of the game`, takeOut];
}

function markActivated(play: Play, id: string | undefined, activated: boolean): Ruling {
  const piece = pieceFrom(play, id);
  const name = calling(play, piece);
  if (play.state.active?.piece === piece.index) refuse(`${name} is in the middle of its activation.`);
  if (piece.activated === activated)
    refuse(`${name} ${activated ? 'has activated already' : 'has yet to activate'} in this turn.`);
  return [
    activated ? `skips the activation of ${name}` : `lets ${name} activate again`,
    () => change(play.state, piece.index, { activated }),
  ];
}

export const ready = (play: Play, [id]: string[]): Ruling => markActivated(play, id, false);
export const skip = (play: Play, [id]: string[]): Ruling => markActivated(play, id, true);
