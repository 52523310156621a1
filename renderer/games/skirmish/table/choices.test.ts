import { expect, test } from 'vitest';
import { Random } from '../../../../engine/core/random';
import type { Action } from '../../../../engine/skirmish/actions';
import type { Frame } from '../../../../engine/skirmish/frames';
import { topFrame } from '../../../../engine/skirmish/rules/play';
import { NONE } from '../../../../engine/skirmish/state';
import { type Scene, stage, unstaged } from '../../../../engine/skirmish/testing/stage';
import { keyOf } from '../../../play/table/offers';
import { choicesOf } from './choices';
import { consequencesOf, headlineOf } from './intent-words';
import { aimsFor, type Intent, intentsOf, stopsOf } from './intents';
import { highlightsOf, regionsOf } from './lights';

const ROWS = [
  '##########',
  '#........#',
  '#..#..o..#',
  '#..+..!..#',
  '#..#.....#',
  '#........#',
  '##########',
];

/** A huddle in which three characters have the same parts. */
function melee(parts: string, enemy = '5,2'): Scene {
  const able = `${parts} ace-of-rods endurance=9`;
  const pieces = [
    `red:ann 4,2 ${able}`,
    `red:bea 4,1 ${able}`,
    'red:eve 6,2 west blade',
    `blue:cat ${enemy} ${able}`,
    'blue:dan 4,3 mace',
  ];
  return stage({ rows: ROWS, rules: { turns: 1 }, pieces });
}

/** Between them they bring up every kind of question. */
const GAMES: (() => Scene)[] = [
  ...(['stronghold', 'breakthrough', 'treasure-hunt'] as const).map(
    (objective) => () =>
      unstaged({
        ...{ rows: ROWS, strongholds: '5,1', treasures: '1,1 8,5', nodes: '5,5' },
        rules: { objective, minors: ['mining'], attacker: 'coin', turns: 1 },
        pieces: [
          'red:ann 0,0 bow re-deploy',
          'red:bea 0,0 blade',
          'blue:cat 0,0 mace',
          'blue:dan 0,0 dramatic-entrance',
        ],
      }),
  ),
  () =>
    stage({
      rows: ROWS,
      paint: { impassable: '6,4' },
      rules: { turns: 1 },
      pieces: ['red:ann 5,4 flee=1 dread=1', 'blue:bob 4,4'],
    }),
  () => melee('shove', '5,3').play('use shove; target blue:cat; 9'),
  () => melee('wreck').play('use wreck; at 3,2; 10').finish().until('red:bea').play('use wreck; at 3,2; 10'),
  () => melee('claw rip-around').play('use rip-around with claw; target blue:cat; 9 1'),
  () => melee('blade checkmate').play('use checkmate with blade; target blue:cat'),
  () => melee('bow barrage').play('use barrage with bow; target blue:cat; 9 1'),
  () => melee('blade dagger retaliate fork=1').play('attack blade; target blue:cat'),
  () => melee('blade dagger retaliate').play('attack blade; target blue:cat; 1; react blue:cat retaliate'),
  () => melee('upheaval').play('use upheaval'),
  () => melee('abyss meteor').play('use abyss'),
  () => melee('caustic-burst fire-breathing').play('use caustic-burst'),
  () => melee('spear thunder-strike plan-ahead parry luck=2').play('use plan-ahead; 7'),
];

const KINDS: Frame['kind'][] = [
  ...(['roles', 'stronghold', 'end', 'exit', 'entry', 'runner', 'deploy', 'redeploy'] as const),
  ...([
    'pick',
    'arrive',
    'act',
    'facing',
    'move',
    'flee',
    'push',
    'flip',
    'window',
    'aim',
    'perform',
  ] as const),
  ...(['choose', 'turn-about', 'raise', 'tunnel', 'abyss', 'fork-keep', 'arm', 'enlist', 'volley'] as const),
  ...(['barrage', 'plan', 'die', 'luck'] as const),
];

/** A gesture may be cut short by a roll or a reaction, but the rules never refuse it. */
function expectAllowed(scene: Scene, { actions }: Intent): void {
  const trial = scene.fork();
  for (const action of actions) {
    if (trial.actor !== scene.actor || (action !== actions[0] && trial.view.decision?.kind === 'reaction'))
      return;
    trial.play(scene.game.write(action));
  }
}

function expectAnswerable(scene: Scene): void {
  const { game, state } = scene;
  const written = (actions: readonly Action[]): string[] => [...new Set(actions.map(game.write))].sort();
  const [intents, choices] = [intentsOf(scene), choicesOf(scene)];
  const offers = choices.map((choice) => ({ ...choice, take() {} }));
  const keys = offers.flatMap((offer) => keyOf(offers, offer) ?? []);
  expect(new Set(keys).size).toBe(keys.length);

  // Where the arrows jump between stops, an intent must lie on one. Otherwise they go to any square.
  const stops = stopsOf(intents);
  const onBoard = intents.filter(
    ({ cells }) => cells[0] !== NONE && (stops.length === 0 || stops.includes(cells[0])),
  );
  const buttons = offers.filter((offer) => !offer.refusal && keyOf(offers, offer));
  const reached = [
    ...onBoard.map(({ actions }) => actions[0]),
    ...buttons.map(({ deed, intent }) => deed ?? intent!.actions[0]),
  ];
  expect(written(reached)).toEqual(written(game.options(state)));

  const aimed = buttons.flatMap(({ deed, intent }) => (deed && !intent ? [aimsFor(scene, deed)] : []));
  for (const aims of aimed.filter(([{ actions }]) => actions.length > 1)) {
    const taken = scene.fork().play(game.write(aims[0].deed!));
    expect(written(aims.map(({ actions }) => actions[1]))).toEqual(written(game.options(taken.state)));
  }
  for (const lit of [intents, ...aimed].filter(({ length }) => length > 0)) {
    const last = lit.at(-1)!;
    expectAllowed(scene, last);
    expect(
      [headlineOf(scene, last), ...consequencesOf(scene, last).map(({ text }) => text)].join(),
    ).not.toMatch(/undefined|NaN/);
    // A character that can be picked glows, and all else is lit or outlined.
    const shown = [...highlightsOf(scene, lit), ...regionsOf(scene, lit, last).flatMap(({ cells }) => cells)];
    if (last.actions[0].type !== 'pick' && last.actions[0].type !== 'face') expect(shown).not.toEqual([]);
  }
}

test('every option of every kind of decision can be reached by pointer and by keys, and nothing else is offered', () => {
  const seen = new Map<Frame['kind'], number>();
  for (const [seed, begin] of GAMES.entries()) {
    const [scene, random] = [begin(), Random.seeded(seed)];
    while (scene.actor !== null) {
      const { kind } = topFrame(scene.state)!;
      const options = scene.game.options(scene.state);
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
      if (seen.get(kind)! < 8 || seen.get(kind)! % 7 === 0) expectAnswerable(scene);
      const deeds = options.filter(({ type }) => type === 'use' || type === 'react');
      scene.game.apply(scene.state, random.pick(deeds.length > 0 ? deeds : options));
    }
  }
  expect([...seen.keys()].sort()).toEqual(KINDS.toSorted());
});

test('a click on an enemy that is out of reach walks up and attacks, if both can be paid for', () => {
  const chargeWith = (endurance: number): string[] => {
    const scene = stage({ pieces: [`red:ann 1,1 blade endurance=${endurance}`, 'blue:bob 4,1'] });
    const intents = intentsOf(scene).filter(({ cells }) => cells.includes(scene.cell('4,1')));
    return intents.map(({ actions }) => scene.located(actions.map(scene.game.write).join('; ')));
  };
  expect(chargeWith(4)).toEqual(['walk; to 2,1; to 3,1; stop; attack blade; target blue:bob']);
  expect(chargeWith(3)).toEqual([]);
});

test('a question of Luck in a contest gives the odds of either answer', () => {
  const scene = stage({ pieces: ['red:ann 1,1 check wisp luck=1', 'blue:bob 2,1 wisp'] });
  const details = choicesOf(scene.play('use check; target blue:bob; 3')).map(({ detail }) => detail);
  expect(details).toEqual(['Check: 45% to work', 'Check: 20% to work']);
});
