import type { Board } from './map/board';
import type { Step } from './map/routes';

export type Action =
  | Step
  | Readonly<
      | { type: 'die'; value: number }
      | { type: 'card'; card: string }
      | { type: 'champion'; unit: string }
      | { type: 'reroll'; value: number }
      | { type: 'boost' }
      | { type: 'accept' }
      | { type: 'learn'; unit: string; power: string }
      | { type: 'buy'; power: string }
      | { type: 'use'; power: string }
      | { type: 'pass' }
      | { type: 'target'; unit: string }
      | { type: 'tile'; tile: number }
      | { type: 'adjust'; value: number; to: number }
      | { type: 'choose'; option: number }
      | { type: 'done' }
    >;

export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const DIE_ROLLS: readonly ActionOf<'die'>[] = FACES.map((value) => ({ type: 'die', value }));
export const DIE_WEIGHTS: readonly number[] = FACES.map(() => 1);
export const PASS: ActionOf<'pass'> = { type: 'pass' };

export function writeAction(board: Board, action: Action): string {
  switch (action.type) {
    case 'move':
      return `move ${action.die} ${board.names[action.to]}`;
    case 'die':
    case 'reroll':
      return `${action.type} ${action.value}`;
    case 'card':
      return `card ${action.card}`;
    case 'champion':
    case 'target':
      return `${action.type} ${action.unit}`;
    case 'learn':
      return `learn ${action.unit} ${action.power}`;
    case 'buy':
    case 'use':
      return `${action.type} ${action.power}`;
    case 'tile':
      return `tile ${board.names[action.tile]}`;
    case 'adjust':
      return `adjust ${action.value} ${action.to}`;
    case 'choose':
      return `choose ${action.option}`;
    default:
      return action.type;
  }
}
