import { type Play, topFrame } from '../rules/play';

export function promptOf({ state }: Play): string {
  return topFrame(state)?.kind ?? 'The game is over.';
}
