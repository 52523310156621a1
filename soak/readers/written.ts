// What people and bots type: the actions of a game, and a referee's changes.
import { ok } from 'node:assert';
import { CHANCE, type Game, type GameEvent, readAction } from '../../engine/core/game';
import type { Random } from '../../engine/core/random';
import { bundledLookUp } from '../../engine/core/testing/bundled';
import { requireSound } from '../../engine/core/testing/invariants';
import { expedition } from '../../engine/expedition/ruleset';
import { randomChange as expeditionChange } from '../../engine/expedition/testing/meddling';
import { labyrinth } from '../../engine/labyrinth/ruleset';
import { randomChange as labyrinthChange } from '../../engine/labyrinth/testing/meddling';
import type { Episode, Ruleset } from '../../engine/core/ruleset';
import { skirmish } from '../../engine/skirmish/ruleset';
import { randomChange as skirmishChange } from '../../engine/skirmish/testing/meddling';
import { setupOf, specimenOf } from '../support/specimens';
import { mutatedFile } from './mutation';
import { requireClear } from './verdict';

interface Sitting {
  game: Game;
  change(state: unknown, random: Random): string;
}

function sittingOf<Content extends Episode, Rules extends Game>(
  ruleset: Ruleset<Content, Rules>,
  change: (game: Rules, state: ReturnType<Rules['start']>, random: Random) => string,
): Sitting {
  const game = ruleset.createGame(setupOf(specimenOf(ruleset.id)), bundledLookUp);
  return { game, change: (state, random) => change(game, state as ReturnType<Rules['start']>, random) };
}

const SITTINGS = [
  sittingOf(expedition, expeditionChange),
  sittingOf(labyrinth, ({ table }, state, random) => labyrinthChange(table, state, random)),
  sittingOf(skirmish, ({ table }, state, random) => skirmishChange(table, state, random)),
];

function somePosition(game: Game, random: Random): unknown {
  let state = game.start();
  for (let left = random.below(120); left > 0; left--) {
    const next = game.clone(state);
    game.apply(next, game.actor(next) === CHANCE ? random.roll(game, next) : random.pick(game.options(next)));
    if (game.actor(next) === null) break;
    state = next;
  }
  return state;
}

export function written(random: Random): string {
  const { game, change } = random.pick(SITTINGS);
  const state = somePosition(game, random);
  const before = JSON.stringify(state);
  const isChange = random.below(2) === 0;
  const sound = isChange ? change(state, random) : game.write(random.pick(game.options(state)));
  const line = Buffer.from(mutatedFile(sound, random)).toString();

  const events: GameEvent[] = [];
  const action = isChange ? undefined : readAction(game, state, line);
  const refusal = isChange ? game.referee(state, line, events) : null;
  if (refusal !== null) requireClear(refusal);
  if (isChange ? refusal !== null : action === undefined) {
    ok(JSON.stringify(state) === before && events.length === 0, `The refused “${line}” left a trace.`);
    return 'refused';
  }
  if (action !== undefined) game.apply(state, action, events);
  requireSound(game, state, `After “${line}”, the state`);
  for (const sentence of events.flatMap((event) => game.describe(event) ?? [])) requireClear(sentence);
  return 'read';
}
