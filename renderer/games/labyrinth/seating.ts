// What shared play must know of Labyrinth's seats: their secrets, their clocks and their bots' pace.
import { END } from '../../../engine/labyrinth/actions';
import type { Frame } from '../../../engine/labyrinth/frames';
import type { LabyrinthGame } from '../../../engine/labyrinth/game';
import { topFrame } from '../../../engine/labyrinth/rules/play';
import { playableCards } from '../../../engine/labyrinth/rules/turn';
import { isSecretDecision } from '../../../engine/labyrinth/secrets';
import type { State } from '../../../engine/labyrinth/state';
import { arePartners, seatNamed } from '../../../engine/labyrinth/table';
import type { Secrets, Timing } from '../game-module';

const ERRANDS: Partial<Record<Frame['kind'], string>> = {
  'secret-pair': 'to pick rooms',
  recruit: 'to pick a team',
  'line-up': 'to line up their characters',
  'hiding-place': 'to hide a token',
  hide: 'to hide a token',
  'combat-card': 'to pick a combat card',
};

export const secrets: Secrets<LabyrinthGame> = {
  errand: ({ table }, state) =>
    isSecretDecision(table, state) ? (ERRANDS[topFrame(state)!.kind] ?? 'to decide in secret') : null,
  areShared: ({ table }, seat, other) => arePartners(table, seatNamed(table, seat), seatNamed(table, other)),
};

export const timing: Timing<LabyrinthGame> = {
  minutes: ({ table }) => table.choices.timer,
  turn: ({ table }, { turn }) =>
    turn.number > 0 ? { seat: table.seats[turn.seat].id, number: turn.number } : null,
  windUp({ table }, state) {
    const { kind } = topFrame(state)!;
    if (kind === 'action-card') return { type: 'play', value: Math.min(...playableCards({ table, state })) };
    return kind === 'act' ? END : null;
  },
};

/** The rest of a deed follows at once, and a set-up has too many picks to dwell on each. */
const BOT_PAUSES: Partial<Record<Frame['kind'], number>> = {
  aim: 0,
  move: 0,
  hide: 0,
  'secret-pair': 0.1,
  'line-up': 0.1,
  'hiding-place': 0.3,
  'place-tokens': 0.4,
  'action-card': 0.6,
};

export function botPause({ table }: LabyrinthGame, state: State): number {
  const { kind } = topFrame(state)!;
  return kind === 'recruit' && isSecretDecision(table, state) ? 0.1 : (BOT_PAUSES[kind] ?? 1);
}
