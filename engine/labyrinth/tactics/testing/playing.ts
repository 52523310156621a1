// Lets bots play in a staged position.
import { type BotLevel, BOTS } from '../../../bots/bots';
import { dilemmaIn } from '../../../bots/consulting';
import { CHANCE } from '../../../core/game';
import { Random } from '../../../core/random';
import type { Scene } from '../../testing/stage';

/** The written action that a bot would choose, with squares as `x,y`. */
export function choiceIn(scene: Scene, seed = 1, level: BotLevel = 'quick'): string {
  const { game, state } = scene;
  return scene.located(game.write(BOTS[level](game, dilemmaIn(game, state), Random.seeded(seed))));
}

/** `quick` plays every seat to the end of the turn. Gives the written actions. */
export function playTurn(scene: Scene): string[] {
  const { game, state } = scene;
  const { number } = state.turn;
  const dice = Random.seeded(1);
  const played: string[] = [];
  while (scene.actor !== null && state.turn.number === number) {
    played.push(scene.actor === CHANCE ? game.write(dice.roll(game, state)) : choiceIn(scene));
    scene.play(played.at(-1)!);
  }
  return played;
}
