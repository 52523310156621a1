import { expect, test } from 'vitest';
import { FACE_DOWN, stage } from '../testing/stage';

test('the picture shows edges, terrain and tokens as they lie, and only what the viewer knows', () => {
  const line = { x: 0, runs: 'east', length: 5 } as const;
  const scene = stage({
    layout: {
      ...{ id: 'pair', name: 'Pair', places: [0, 5].map((x) => ({ x, y: 0, capacity: 2 })) },
      lines: [5, -1].map((y) => ({ ...line, y })),
    },
    rooms: { 2: FACE_DOWN },
    paint: {
      gear: '2,2',
      pit: '0,0',
      mist: '0,0 1,0',
      wall: '0,4:west',
      gate: '3,3:east 3,3:south',
      slit: '1,1:north',
    },
    tokens: [
      'blue:thief 3,3 +key',
      'blue:sword 1,3',
      'yellow:troll 2,2 wounded',
      'blue:goblin in 2',
      'yellow:rope in 2',
    ],
  });
  scene.play('lockpick blue:thief; at 4,3').referee('turn 1 clockwise');
  expect(scene.game.depict(scene.game.view(scene.state, 'blue')).join('\n')).toMatchInlineSnapshot(`
    "     a  b  c  d  e  f  g  h  i  j

     1  __ __ __ __ __                  1
        --
     2   .  .  .  . %) // // // // //   2

     3   . o2  .  .:%% // // // // //   3

     4   .  . Y1  .  . // //  2 // //   4

     5   .#B1  .  .  . // // // // //   5

     6   .  .  .  .  . // // // // //   6

     7  __ __ __ __ __                  7

         a  b  c  d  e  f  g  h  i  j
    @@ gear   () pit   __ starting line   // face-down room   % mist
    # closed portcullis   : arrow slit
    Room 1 (from a2): Stage 1, pair 1, turns clockwise
    Room 2 (from f2): face down, holding blue:goblin yellow:?
    B1 blue:thief on b5, speed 5, strength 2, carrying blue:key
    Y1 yellow:troll on c4 (gear), wounded
    o2 blue:sword on b3
    Blue: 0 of 5 VP, action cards 2 3 4 5, combat cards 0 1 2 2 3 3 4 5 6, 3 jump cards
    Yellow: 0 of 5 VP, action cards 2 3 4 5, combat cards 0 1 2 2 3 3 4 5 6, 3 jump cards
    Round 2: Blue’s turn, with 4 AP left"
  `);
});
