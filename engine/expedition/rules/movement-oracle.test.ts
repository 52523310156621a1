// Whole games on generated maps, with each step, hazard, hunt and spawn held against a naive second version.
import { expect, test } from 'vitest';
import { CHANCE } from '../../core/game';
import { Random } from '../../core/random';
import type { ExpeditionEvent } from '../events';
import type { ExpeditionGame } from '../game';
import { measure, UNREACHABLE } from '../map/distances';
import { previewStep } from '../queries/step-preview';
import { whyNotStep } from '../queries/why-not';
import type { State } from '../state';
import { gameOf, sketchEpisode } from '../testing/episodes';
import { generatedMap } from '../testing/generated';
import { endOf, naiveRules, type Piece } from '../testing/naive';

type Naive = ReturnType<typeof naiveRules>;
const SEEDS = Array.from({ length: Number(process.env.FUZZ_RUNS ?? 80) }, (_, index) => index);

function gameFor(seed: number): ExpeditionGame {
  const episode = sketchEpisode({
    rules: {
      movementDice: 2,
      roundLimit: 10,
      portalRoll: 1 + (seed % 6),
      struck: seed % 3 === 0 ? 'retreat' : 'stand',
      decks: { tile: { wilderness: 1 }, wilderness: { spawn: 3, hazard: 1 } },
    },
    wolf: { dice: 2 },
    lich: { dice: 3 },
  });
  return gameOf({ ...episode, maps: [generatedMap(seed)] }, { mode: seed % 5 === 0 ? 'versus' : 'solo' });
}

test('distances agree, for opponents and for minions', () => {
  for (const seed of SEEDS) {
    const { map, board, distances } = gameFor(seed).table;
    const naive = naiveRules(map);
    const named = (field: Int32Array) =>
      Object.fromEntries(
        board.tiles.map((tile) => [board.names[tile], field[tile] === UNREACHABLE ? Infinity : field[tile]]),
      );
    for (const tile of board.tiles.filter((each) => each % 5 === 0)) {
      expect(named(distances.from(tile))).toEqual(naive.distancesFrom([board.names[tile]]));
      expect(named(distances.minionFrom(tile))).toEqual(naive.distancesFrom([board.names[tile]], true));
    }
  }
});

test('a search with a reach agrees with the whole search that far', () => {
  const upToThree = (field: Int32Array) => field.map((distance) => Math.min(distance, 4));
  for (const seed of SEEDS) {
    const { board } = gameFor(seed).table;
    for (const gait of [{ asMinion: true }, { jump: 3 }]) {
      const near = measure(board, board.entries, { ...gait, reach: 3 });
      expect(upToThree(near)).toEqual(upToThree(measure(board, board.entries, gait)));
    }
  }
});

/** Checks the options of a decision about movement. Returns how many of its steps pass hazards. */
function checkSteps(game: ExpeditionGame, state: State, naive: Naive): number {
  const { table } = game;
  const { champions, enemies, tokens, dice, decision } = game.view(state, null);
  const tilesWith = (kind: string) => Object.keys(tokens).filter((tile) => tokens[tile] === kind);
  const routesOf = (unit: Piece, side: Piece[]) =>
    [...new Set(dice)]
      .flatMap((die) => naive.routes(unit.at, die, die === table.rules.portalRoll ? tilesWith('portal') : []))
      .filter((route) => !side.some(({ at }) => at === endOf(route)));
  const written = game.options(state).map((option) => game.write(option));
  if (decision!.kind === 'champion') {
    expect(written).toEqual(
      champions.filter((each) => routesOf(each, champions).length > 0).map(({ id }) => `champion ${id}`),
    );
  }
  if (decision!.kind !== 'step') return 0;

  const side: Piece[] = state.turn === 'champions' ? champions : enemies;
  const routes = routesOf(
    side.find(({ id }) => id === decision!.unit)!,
    side,
  );
  expect(written.toSorted()).toEqual(
    [...new Set(routes.map((route) => `move ${route.die} ${endOf(route)}`))].sort(),
  );
  const allowed = [...table.board.names.keys()].filter(
    (cell) => whyNotStep({ table, state }, dice[0], cell) === null,
  );
  expect(allowed.map((cell) => `move ${dice[0]} ${table.board.names[cell]}`).sort()).toEqual(
    written.filter((each) => each.startsWith(`move ${dice[0]}`)).sort(),
  );

  const steps = game.options(state).filter((option) => option.type === 'move');
  const hazards = steps.map((step) =>
    previewStep({ table, state }, step).hazards.map(({ tile }) => table.board.names[tile]),
  );
  const expected = steps.map((step) =>
    naive.safestHazards(
      routes.filter((route) => route.die === step.die && endOf(route) === table.board.names[step.to]),
      side === champions ? tilesWith('hazard') : [],
    ),
  );
  expect(hazards).toEqual(expected);
  return hazards.filter(({ length }) => length > 0).length;
}

/** Follows a game by its events alone, as the screen does, and checks what the enemies do by themselves. */
function follower(naive: Naive, automatic: boolean, seen: Set<string>) {
  const champions: Piece[] = ['ann', 'bob', 'cat'].map((id) => ({ id, at: 'outpost', health: 5 }));
  let enemies: Piece[] = [];
  let dice: number[] = [];
  let quarry: Piece | undefined;
  let tier = 'easy';
  const piece = (id: string | null) => [...champions, ...enemies].find((each) => each.id === id)!;
  const isHunter = (id: string | null) => automatic && enemies.includes(piece(id));
  const pursuit = (id: string) => naive.pursuit(piece(id), quarry!, dice, champions, enemies);

  function follow(event: ExpeditionEvent): void {
    switch (event.type) {
      case 'activate':
        dice = [1];
        quarry = undefined;
        break;
      case 'roll':
      case 'step':
        dice = [...event.dice];
        break;
      case 'attack':
        quarry = undefined;
        break;
      case 'hunt':
        expect(quarry, 'An enemy keeps its target until it attacks.').toBeUndefined();
        quarry = naive.quarryOf(piece(event.unit), champions);
        expect(event.target).toBe(quarry?.id);
        break;
      case 'pursue': {
        const route = pursuit(event.unit)!;
        expect([event.die, event.to]).toEqual([route.die, endOf(route)]);
        seen.add(event.aim).add(event.tie ?? 'no tie');
        break;
      }
      case 'idle':
        if (!isHunter(event.unit)) break;
        expect(
          event.reason === 'no-step' ? pursuit(event.unit!) : naive.quarryOf(piece(event.unit), champions),
        ).toBeUndefined();
        seen.add(event.reason);
        break;
      case 'draw':
        tier = event.card;
        break;
      case 'spawn':
        expect(event.at).toBe(
          naive.spawnTile(
            tier[0].toUpperCase(),
            [...champions, ...enemies].map(({ at }) => at),
          ),
        );
        enemies.push({ id: event.unit, at: event.at, health: event.health });
        if (event.displaced) seen.add('displaced');
        break;
      case 'moved':
        piece(event.unit).at = event.to;
        break;
      case 'change':
        if (event.resource === 'health') piece(event.unit).health = event.value;
        break;
      case 'safe':
      case 'defeated':
        piece(event.unit).at = event.type === 'safe' ? 'safe' : 'out';
        enemies = enemies.filter(({ at }) => at !== 'out');
        break;
    }
  }
  return { follow, pieces: () => [...champions, ...enemies] };
}

test('steps, safest routes, spawn tiles and the enemies’ choices agree', () => {
  const seen = new Set<string>();
  for (const seed of SEEDS) {
    const game = gameFor(seed);
    const naive = naiveRules(game.table.map);
    const { follow, pieces } = follower(naive, game.table.mode === 'solo', seen);
    const random = Random.seeded(seed);
    const events: ExpeditionEvent[] = [];
    const state = game.start(events);
    while (state.actor !== null) {
      if (state.actor !== CHANCE && checkSteps(game, state, naive) > 0) seen.add('hazard');
      game.apply(
        state,
        state.actor === CHANCE ? random.roll(game, state) : random.pick(game.options(state)),
        events,
      );
    }
    events.forEach(follow);
    const { champions, enemies } = game.view(state, null);
    const places = (units: Piece[]) => units.map(({ id, at, health }) => `${id} ${at} ${health}`).sort();
    expect(places(pieces())).toEqual(places([...champions, ...enemies]));
  }
  const aims = ['attack-target', 'attack-other', 'shortcut', 'nearest'];
  const ties = ['weaker', 'higher-die', 'in-the-way', 'reading-order'];
  expect([...seen]).toEqual(
    expect.arrayContaining([...aims, ...ties, 'no-step', 'no-target', 'displaced', 'hazard']),
  );
});
