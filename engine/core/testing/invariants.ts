// What a game's own random play checks, beside the generic suite.
import { ok } from 'node:assert';
import type { Game, GameEvent } from '../game';

export function requireSound(game: Game, state: unknown, what: string): void {
  const faults = game.faults(state);
  ok(faults.length === 0, `${what} has faults: ${faults.join(' ')}`);
}

/** Gives whether the referee made the change. */
export function tryChange(game: Game, state: unknown, change: string, events: GameEvent[]): boolean {
  const before = JSON.stringify([state, events.length]);
  if (game.referee(state, change, events) === null) return true;
  ok(JSON.stringify([state, events.length]) === before, `The refused “${change}” left a trace.`);
  return false;
}

export function requireLast(type: string, events: readonly GameEvent[]): void {
  const index = events.findIndex((event) => event.type === type);
  ok(index === events.length - 1, `The event “${type}” is not the last.`);
}
