import { describe, expect, it } from 'vitest';
import { CHANCE } from '../../core/game';
import { Random } from '../../core/random';
import { lookUpIn } from '../../core/ruleset';
import type { Action } from '../actions';
import { labyrinth } from '../ruleset';
import { topFrame } from '../rules/play';
import { tokenNamed } from '../rules/tokens';
import { concealed } from '../secrets';
import { cellWritten, Scene } from '../testing/scene';
import { FACE_DOWN, HALLS, stage, type Staging } from '../testing/stage';
import { approachTo, outlookOf, swapsIn } from './outlook';
import { fetching, reachOf, type Route } from './routes';
import type { Move } from '../rules/moving';

const written = ({ game }: Scene, actions: readonly Action[]): string =>
  actions.map((each) => game.write(each)).join('; ');

/** The routes of the first token that is staged. */
function survey(staging: Staging) {
  const scene = stage({ points: 2, ...staging });
  const mover = tokenNamed(scene.state, staging.tokens![0].split(' ')[0]);
  const reach = reachOf(scene, mover);
  const to = (square: string): Route | undefined => reach.stops.get(cellWritten(scene.table, square));
  const by = (square: string): Route => reach.passings.get(cellWritten(scene.table, square))!;
  const text = (route: Route | null | undefined): string => scene.located(written(scene, route!.actions));
  return { scene, mover, reach, to, by, text };
}

const CORRIDOR = { wall: '0,0:south 1,0:south 2,0:south 3,0:south 4,0:south 4,0:east' };

describe('a route', () => {
  it('takes as many moves as its steps need, and no more than the points allow', () => {
    const { to } = survey({ tokens: ['blue:troll 0,10'], points: 2 });
    expect(to('2,10')).toMatchObject({ points: 1, steps: 2 });
    expect(to('3,10')).toMatchObject({ points: 2, steps: 3 });
    expect(to('5,10')).toBeUndefined();
  });

  it('spends a jump card only where no walk will do', () => {
    const open = survey({ tokens: ['blue:warrior 0,10'], paint: { pit: '1,10' } });
    expect(open.to('2,10')).toMatchObject({ jumpCards: 0, points: 2 });

    const staging = {
      tokens: ['blue:warrior 1,10'],
      paint: { pit: '2,10 2,11 2,12 2,13 2,14 2,9 2,8 2,7 2,6' },
      points: 1,
    };
    const cut = survey(staging);
    expect(cut.text(cut.to('3,10'))).toBe('jump blue:warrior; at 3,10');
    expect(survey({ ...staging, hands: { blue: { jumpCards: 0 } } }).to('3,10')).toBeUndefined();
  });

  it('picks up what lies on the way, but leaves it where it would bar the water', () => {
    const { to, text } = survey({
      tokens: ['blue:warrior 0,0', 'blue:sword 1,0'],
      paint: { ...CORRIDOR, water: '3,0' },
      seat: 'blue',
    });
    expect(text(to('2,0'))).toBe('move blue:warrior; step 1,0; take blue:sword; step 2,0; stop');
    expect(text(to('3,0'))).toBe('move blue:warrior; step 1,0; step 2,0; stop; move blue:warrior; step 3,0');
  });

  it('tells of an escape with its points, and of a fatal stop', () => {
    const { scene, mover, to } = survey({
      tokens: ['blue:goblin 0,1', 'yellow:treasure 0,0'],
      paint: { rocks: '1,1' },
    });
    expect(outlookOf(scene, mover, to('0,-1')!)).toMatchObject({
      fate: 'escaped',
      gain: 3,
      taken: [{ id: 'yellow:treasure' }],
    });
    expect(outlookOf(scene, mover, to('1,1')!).fate).toBe('dead');
  });

  it('can stay open on something to fetch, or to swap', () => {
    const empty = survey({ tokens: ['blue:thief 0,10', 'blue:goblin 2,10 wounded'] });
    expect(empty.text(fetching(empty.scene, empty.by('2,10')))).toBe(
      'move blue:thief; step 1,10; step 2,10; take blue:goblin',
    );
    expect(fetching(empty.scene, empty.by('1,10'))).toBeNull();

    const { scene, by, text } = survey({ tokens: ['blue:thief 0,10 +key', 'blue:sword 1,10'] });
    scene.play(text(fetching(scene, by('1,10'))));
    const [swap] = swapsIn(scene, topFrame(scene.state) as Move);
    expect(written(scene, swap.actions)).toBe('drop blue:key; take blue:sword');
  });

  it('leads up to a deed only if a point is left for that', () => {
    const staging = { tokens: ['blue:troll 0,7', 'yellow:goblin 3,7'], rooms: { 1: FACE_DOWN } };
    const approach = (
      points: number,
      ...deed: Parameters<typeof approachTo> extends [unknown, unknown, unknown, ...infer Rest] ? Rest : never
    ) => {
      const { scene, mover, reach } = survey({ ...staging, points });
      const route = approachTo(scene, mover, reach, ...deed);
      return route && scene.located(scene.table.board.names[route.to]);
    };
    expect(approach(2, 'attack', { token: 'yellow:goblin' })).toBe('2,7');
    expect(approach(2, 'reveal', { place: 0 })).toBe('0,5');
    expect(approach(1, 'attack', { token: 'yellow:goblin' })).toBeUndefined();
  });
});

describe.each(['two-players', 'taps-3', 'grail'])('in a game of %s', (scenario) => {
  it('every route found from what the seat sees is legal, and ends as foreseen', () => {
    const game = labyrinth.createGame(
      { episode: HALLS.id, scenario, mode: 'free-choice', seed: 0 },
      lookUpIn([HALLS]),
    );
    const [state, random] = [game.start(), Random.seeded(7)];
    let tried = 0;
    for (let decision = 0; game.actor(state) !== null && state.round <= 8; decision++) {
      const options = game.options(state);
      const frame = topFrame(state)!;
      const movers = options.flatMap((option) =>
        option.type === 'act' ? tokenNamed(state, option.token) : [],
      );
      const mover =
        frame.kind === 'move' ? state.tokens[frame.token] : movers.length > 0 && random.pick(movers);
      if (mover && decision % 7 === 0) {
        const sight = { table: game.table, state: concealed(game.table, state, state.actor!) };
        const { stops, passings } = reachOf(sight, mover);
        const fetches = [...passings.values()].flatMap((route) => fetching(sight, route) ?? route);
        const kindOf = ({ actions }: Route): string =>
          [...new Set(actions.map((each) => ('deed' in each ? each.deed : each.type)))].join();
        // Most are much alike, so one of each kind will do.
        const kinds = new Map([...stops.values(), ...fetches].map((route) => [kindOf(route), route]));
        for (const route of kinds.values()) {
          const trial = game.clone(state);
          // With a point to spare, the end of the turn changes nothing.
          trial.turn.points++;
          for (const action of route.actions) {
            if (!game.options(trial).some((option) => game.write(option) === game.write(action)))
              expect.fail(
                `“${game.write(action)}” is not allowed in: ${written(new Scene(game, state), route.actions)}`,
              );
            game.apply(trial, action);
          }
          const places = ({ tokens }: typeof state): string =>
            tokens.map(({ at, holder }) => [at, holder]).join();
          expect(places(trial)).toBe(places(route.after));
          if (state.turn.extras.length === 0)
            expect(trial.turn.points).toBe(state.turn.points + 1 - route.points);
          expect(trial.turn.points).toBeGreaterThan(0);
          tried++;
        }
      }
      // Rooms are revealed as soon as they can be, so that there is somewhere to go.
      const reveal = options.find((option) => option.type === 'act' && option.deed === 'reveal');
      game.apply(
        state,
        game.actor(state) === CHANCE ? random.roll(game, state) : (reveal ?? random.pick(options)),
      );
    }
    expect(tried).toBeGreaterThan(20);
  });
});
