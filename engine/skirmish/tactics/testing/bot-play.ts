// Lets the bots loose on staged positions and on whole games.
import { type BotLevel, BOTS } from '../../../bots/bots';
import { dilemmaIn } from '../../../bots/consulting';
import { type Hint, hintFor } from '../../../bots/hint';
import { CHANCE } from '../../../core/game';
import { Random } from '../../../core/random';
import { bundledLookUp } from '../../../core/testing/bundled';
import type { SkirmishGame } from '../../game';
import { skirmish } from '../../ruleset';
import type { State } from '../../state';
import { type Scene, WARS } from '../../testing/stage';

export function choiceIn({ game, state }: Pick<Scene, 'game' | 'state'>, level: BotLevel = 'quick'): string {
  return game.write(BOTS[level](game, dilemmaIn(game, state), Random.seeded(1)));
}

export const hintIn = ({ game, state }: Pick<Scene, 'game' | 'state'>): Hint =>
  hintFor(game, dilemmaIn(game, state), Random.seeded(1));

/** What a bot does up to its final facing, a die or the other seat's decision. The steps of a move are left out. */
export function playOn(scene: Scene, level: BotLevel = 'quick'): string[] {
  const [seat, taken]: [string | null, string[]] = [scene.actor, []];
  while (scene.actor === seat && scene.view.decision?.kind !== 'facing') {
    taken.push(scene.located(choiceIn(scene, level)));
    scene.play(taken.at(-1)!);
  }
  return taken.filter((action) => !/^(to |stop)/.test(action));
}

export const gameOf = (scenario: string, episode = WARS): SkirmishGame =>
  skirmish.createGame({ episode: WARS.id, scenario, mode: 'battle', seed: 1 }, (id) =>
    id === WARS.id ? episode : bundledLookUp(id),
  );

/** Every real choice of a game between `quick` bots. */
export function decisionsOf(game: SkirmishGame, seed: number): State[] {
  const random = Random.seeded(seed);
  const state = game.start();
  const decisions: State[] = [];
  for (let actor = game.actor(state); actor !== null; actor = game.actor(state)) {
    if (actor !== CHANCE && game.options(state).length > 1) decisions.push(game.clone(state));
    game.apply(
      state,
      actor === CHANCE ? random.roll(game, state) : BOTS.quick(game, dilemmaIn(game, state), random),
    );
  }
  return decisions;
}

/** The first bundled scenario of full size with an objective. */
export const scenarioFor = (objective: string): string =>
  WARS.scenarios!.find(({ rules }) => rules?.objective === objective && !rules.pointLimit)!.id;
