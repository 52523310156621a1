// Seeded random games in which a generous referee gives all of an episode's content its chance.
import { Random } from '../../core/random';
import type { EpisodeLookup } from '../../core/ruleset';
import type { ExpeditionEpisode } from '../../generated/expedition';
import type { Action } from '../actions';
import { scenariosOf } from '../content/scenarios';
import type { ExpeditionEvent } from '../events';
import type { ExpeditionGame } from '../game';
import { inPlay, unitAt } from '../rules/units';
import { expedition } from '../ruleset';
import type { State } from '../state';

/** Hears each event at the moment it happens, while its cause is still on the stack. */
export type Listener = (event: ExpeditionEvent, state: State) => void;

const ROUNDS = 20;
const PARTY_SIZE = 3;
const POCKET_MONEY = 4;

function gameFor(episode: ExpeditionEpisode, library: EpisodeLookup, seed: number): ExpeditionGame {
  const random = Random.seeded(seed, 2);
  const waiting = episode.champions.map(({ id }) => id);
  const party = Array.from(
    { length: Math.min(PARTY_SIZE, waiting.length) },
    () => waiting.splice(random.below(waiting.length), 1)[0],
  );
  const setup = {
    episode: episode.id,
    scenario: random.pick(scenariosOf(episode)).id,
    mode: 'solo',
    seed,
    choices: { party, opponents: episode.opponents.map(({ id }) => id) },
    rules: { roundLimit: ROUNDS },
  };
  return expedition.createGame(setup, (id) => (id === episode.id ? episode : library(id)));
}

/** Every power in hand and the means to pay for it, and one more enemy to use it on. */
function provisions({ table }: ExpeditionGame, state: State, random: Random): string[] {
  const gifts = state.champions.filter(inPlay).flatMap(({ id, card }) => {
    const { powers, energy } = table.cards[card];
    return [
      ...powers.map((power) => `give ${id} ${power.id}`),
      `set ${id} energy ${random.below(energy + 1)}`,
      `set ${id} gold ${POCKET_MONEY}`,
      `set ${id} experience ${POCKET_MONEY}`,
    ];
  });
  const enemy = random.pick(table.cards.filter(({ kind }) => kind !== 'champion'));
  const arrival = `add ${enemy.id} ${table.board.names[random.pick(table.board.tiles)]}`;
  return state.enemies.length < 2 ? [...gifts, arrival] : gifts;
}

/** A random walker seldom lands on an enemy, so attacks come first. */
function choose(game: ExpeditionGame, state: State, random: Random): Action {
  const options = game.options(state);
  const attacks = options.filter((action) => action.type === 'move' && unitAt(state, action.to));
  return random.pick(attacks.length > 0 ? attacks : options);
}

export function rehearse(
  episode: ExpeditionEpisode,
  library: EpisodeLookup,
  seed: number,
  listen: Listener,
): void {
  const game = gameFor(episode, library, seed);
  const [dice, player] = [Random.seeded(seed), Random.seeded(seed, 1)];
  const state = game.start();
  const events: ExpeditionEvent[] = [];
  events.push = (...heard) => {
    for (const event of heard) listen(event, state);
    return 0;
  };
  let provisioned = 0;
  while (state.outcome === null) {
    if (provisioned < state.round) {
      provisioned = state.round;
      // A refusal, such as for a taken tile, only means a plainer round.
      for (const ruling of provisions(game, state, player)) game.referee(state, ruling, events);
    } else {
      game.apply(
        state,
        state.actor === 'chance' ? dice.roll(game, state) : choose(game, state, player),
        events,
      );
    }
  }
}
