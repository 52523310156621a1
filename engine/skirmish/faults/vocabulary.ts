// The shapes of the numbers and names that mean something on one table.
import { oneOf, record, type Shape, whole } from '../../core/toolkit/shape';
import type { Effect } from '../../generated/skirmish';
import { PAIR } from '../content/attack';
import { NO_SCRIPT } from '../content/scripts';
import { type Moment, NONE } from '../state';
import type { Table } from '../table';

export const amount = whole(0, 9999);
export const side = whole(0, 1);
export const sideOrNone = whole(NONE, 1);
/** Of a use or a strike. Whether there are so many is a matter of the flow. */
export const indexOrNone = whole(NONE, 9999);

export const either =
  (...shapes: Shape[]): Shape =>
  (value) =>
    shapes.some((shape) => shape(value));

type Word =
  'piece' | 'pieceOrNone' | 'cell' | 'cellOrNone' | 'weapon' | 'ability' | 'script' | 'attack' | 'moment';

export interface Vocabulary extends Record<Word, Shape> {
  /** The name of an effect of one of some types. */
  effect: (...types: Effect['type'][]) => Shape;
}

export function vocabularyOf({ members, board, abilities, scripts, listeners }: Table): Vocabulary {
  const [pieceOrNone, cellOrNone] = [whole(NONE, members.length - 1), whole(NONE, board.names.length - 1)];
  const effect: Vocabulary['effect'] =
    (...types) =>
    (name) =>
      oneOf(types)(scripts.effect(name as string)?.type);
  return {
    ...{ pieceOrNone, cellOrNone, effect },
    piece: whole(0, members.length - 1),
    cell: whole(0, board.names.length - 1),
    weapon: whole(PAIR),
    ability: oneOf(['', ...abilities.keys()]),
    script: (name) => scripts.list(name as string) !== undefined,
    attack: either(oneOf([NO_SCRIPT]), effect('attack')),
    moment: record<Moment>({
      trigger: oneOf([...listeners.keys()]),
      ...{
        subject: pieceOrNone,
        source: pieceOrNone,
        use: indexOrNone,
        strike: indexOrNone,
        cell: cellOrNone,
      },
    }),
  };
}
