// Standing orders: questions that a person has answered once and for all.
import { type Action, PASS } from '../actions';
import { isReaction } from '../content/vocabulary';
import type { FrameOf } from '../frames';
import { currentOptions } from '../rules/machine';
import { areEnemies } from '../rules/pieces';
import { type Play, topFrame } from '../rules/play';
import { SEATS, type Table } from '../table';
import { waryFacing } from './sight';

export type Order = 'always' | 'never';

export const reactionKey = ({ members }: Table, piece: number, ability: string): string =>
  `${members[piece].id} ${ability}`;
/** Two words in place of an id, which no ability can have. */
export const luckKey = (table: Table, piece: number): string => reactionKey(table, piece, 'spends luck');
export const facingKey = (side: number): string => `${SEATS[side]} faces enemies`;

export const reactionsOf = ({ members }: Table, piece: number): Table['members'][number]['abilities'] =>
  members[piece].abilities.filter(isReaction);

/** "Always" spends Luck on a die that went against its holder. A contest's die has no mark to reach, so that is asked. */
function luckByOrder(play: Play, { die, piece }: FrameOf<'luck'>, order: Order | undefined): Action | null {
  if (order !== 'always') return order ? PASS : null;
  if (die.needs === 0) return null;
  const succeeded = play.state.dice.at(-1)! >= die.needs;
  // A roll against a friend, or by nobody, does its victim no good either.
  const wantsSuccess = piece === die.roller && (die.against < 0 || areEnemies(play, piece, die.against));
  return succeeded === wantsSuccess ? PASS : { type: 'luck' };
}

/** Null where the person must be asked. */
export function answerByOrder(
  play: Play,
  orders: Readonly<Record<string, Order | undefined>>,
): Action | null {
  const { table, state } = play;
  const frame = topFrame(state);
  if (frame?.kind === 'luck') return luckByOrder(play, frame, orders[luckKey(table, frame.piece)]);
  if (frame?.kind === 'facing' && orders[facingKey(state.actor!)] === 'always')
    return { type: 'face', facing: waryFacing(play, state.active!.piece) };
  if (frame?.kind !== 'window') return null;
  const reactions = currentOptions(play).filter((option) => option.type === 'react');
  const given = reactions.map(({ piece, ability }) => orders[reactionKey(table, piece, ability)]);
  return reactions[given.indexOf('always')] ?? (given.every((order) => order === 'never') ? PASS : null);
}
