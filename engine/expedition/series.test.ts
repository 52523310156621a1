import { describe, expect, test } from 'vitest';
import { lookUpIn, type Setup } from '../core/ruleset';
import { MAX_SEED } from '../core/random';
import { expedition } from './ruleset';
import { playerOf, sequelOf, standingsOf } from './series';
import { gameOf, power, SETUP, sketchEpisode } from './testing/episodes';
import { Trial } from './testing/trial';

const sturdy = (id: string) => ({
  ...power('always', { type: 'stat', stat: 'max-health', amount: 1 }, { id }),
  price: 9,
});
const EPISODE = {
  ...sketchEpisode({ ann: { abilities: [sturdy('grit')], items: [sturdy('mail'), sturdy('helm')] } }),
  scenarios: [
    { id: 'road', name: 'Road', map: 'road' },
    { id: 'pass', name: 'Pass', map: 'road', party: ['cat'], opponents: ['lich'] },
  ],
};

/** From the content that a save would carry, which must be enough for the whole series. */
function begin(setup: Setup, episode: object = EPISODE): Trial {
  const [carried] = expedition.contentFor(setup, lookUpIn([episode as typeof EPISODE]));
  return new Trial(gameOf(carried, setup));
}

function next({ game, state }: Trial): Trial | null {
  const sequel = sequelOf(game.table, state);
  return sequel && begin(sequel, game.table.episode);
}

const WIN = 'move ann safe, move bob safe, move cat safe';
const PARTIAL = 'move ann out, move bob safe, move cat safe';
const LOSE = 'move ann out, move bob out, move cat out';

test('a single game, or one that is not over, has no sequel', () => {
  expect(next(begin(SETUP).referee(WIN))).toBeNull();
  expect(next(begin({ ...SETUP, choices: { series: { kind: 'campaign', earlier: [] } } }))).toBeNull();
});

describe('co-op', () => {
  const coop = (choices = {}) => begin({ ...SETUP, mode: 'coop', players: ['Ada', '', 'Cy'], choices });

  test('players take the rounds in turn', () => {
    const game = coop();
    expect([1, 2, 3, 4].map((round) => playerOf(game.game.table, 'champions', round))).toEqual([
      'Ada',
      'Player 2',
      'Cy',
      'Ada',
    ]);
    expect(game.wait().log).toContain('Round 2: the champions’ turn (Player 2).');
  });

  test('the next player may roll for the enemies, who still move by themselves', () => {
    expect(
      [{}, { nextPlayerRolls: true }].map((choices) => playerOf(coop(choices).game.table, 'opponents', 3)),
    ).toEqual(['Cy', 'Ada']);
    const game = coop({ nextPlayerRolls: true }).referee('move ann a1, move wolf h1');
    expect([game.game.seats, game.wait().play('2').unit('wolf').at]).toEqual([['champions'], 'f1']);
  });
});

describe('a match', () => {
  const setup = {
    ...SETUP,
    mode: 'versus',
    seed: MAX_SEED,
    players: ['Ada', 'Ben'],
    choices: { series: { kind: 'match', earlier: [] } },
  };
  const winners = ({ game, state }: Trial) =>
    standingsOf(game.table, state).flatMap(({ player, wins }) => (wins ? player : []));

  test('has two games, with the roles swapped, new dice and nothing carried over', () => {
    const first = begin(setup).referee(`set ann gold 5, ${WIN}`);
    const second = next(first)!;
    expect([first, second].map(({ game }) => playerOf(game.table, 'champions', 1))).toEqual(['Ada', 'Ben']);
    expect([second.game.table.setup.seed, second.unit('ann').gold, winners(first)]).toEqual([0, 0, []]);
    expect(next(second.referee(WIN))).toBeNull();
  });

  test.each([
    [`round 9, ${WIN}`, PARTIAL, ['Ada']],
    [LOSE, `round 9, ${PARTIAL}`, ['Ben']],
    [`round 3, ${WIN}`, `round 2, ${WIN}`, ['Ben']],
    [WIN, WIN, []],
  ])('“%s” against “%s” is won by %j', (first, second, expected) => {
    expect(winners(next(begin(setup).referee(first))!.referee(second))).toEqual(expected);
  });
});

describe('a campaign', () => {
  const campaign = () => begin({ ...SETUP, choices: { series: { kind: 'campaign', earlier: [] } } });
  const RICH =
    'set ann gold 4, set ann experience 2, set ann energy 3, give ann grit, give ann helm, set ann health 1';

  test.each([WIN, PARTIAL])('after “%s” the same party goes on, rested, with what it owns', (ending) => {
    const second = next(campaign().referee(`${RICH}, ${ending}`))!;
    expect(second.game.table.scenario).toMatchObject({
      id: 'pass',
      party: ['ann', 'bob', 'cat'],
      opponents: ['lich'],
    });
    expect(second.unit('ann')).toMatchObject({
      at: 'outpost',
      gold: 4,
      experience: 2,
      energy: 0,
      health: 7,
      powers: ['grit', 'helm'],
    });
    expect(next(second.referee(WIN))).toBeNull();
  });

  test('a defeat is tried again, with what the party had at its start', () => {
    const second = next(campaign().referee(`${RICH}, ${WIN}`))!;
    const again = next(second.referee(`set ann gold 9, take ann helm, ${LOSE}`))!;
    expect([again.game.table.scenario.id, again.unit('ann')]).toMatchObject([
      'pass',
      { gold: 4, powers: ['grit', 'helm'] },
    ]);
  });
});
