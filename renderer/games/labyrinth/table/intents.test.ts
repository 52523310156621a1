import { expect, it } from 'vitest';
import { DEED_NAMES } from '../../../../engine/labyrinth/actions';
import { concealed } from '../../../../engine/labyrinth/secrets';
import { FACE_DOWN, stage } from '../../../../engine/labyrinth/testing/stage';
import { consequencesOf, labelOf } from './intent-words';
import { cellsOf, intentsOf } from './intents';
import { Lie } from './lie';

/** A position in which every deed can be done. */
const scene = stage({
  rules: { taps: true, vessels: true },
  rooms: { 1: FACE_DOWN },
  paint: {
    gear: '2,7',
    water: '4,9',
    pit: '6,6',
    wall: '0,12:east 3,17:east',
    gate: '6,16:east',
    fountain: '9,18',
    library: '9,10',
  },
  tokens: [
    ...[
      'blue:mekanork 2,7 +speed-potion',
      'blue:acrobat 5,6 +seven-league-boots',
      'blue:prophet 0,5 +scroll-of-inversion',
    ],
    ...[
      'blue:wall-walker 0,12 +teleportation-ring',
      'blue:golem 3,17',
      'blue:warrior 6,16 +key',
      'blue:troll 9,19 wounded',
    ],
    ...[
      'blue:cleric 8,19 +ring-of-repulsion',
      'yellow:goblin 7,19',
      'blue:pickpocket 8,10',
      'yellow:thief 7,10 +sword',
    ],
    ...[
      'blue:wizard 7,13 +fireball-wand',
      'blue:illusionist 5,11 +charm-scroll',
      'yellow:rope 2,14',
      'yellow:troll in 1',
    ],
    ...['blue:telekineticist 4,11 +elemental-scroll', 'yellow:armour 9,5'],
  ],
});

it('every deed has words for each of its aims, somewhere to click, and actions that are legal', () => {
  scene.referee('move yellow:armour out').referee('add blue:scroll-of-reconstruction 9,5');
  const variant = scene
    .fork()
    .referee('drop blue:charm-scroll')
    .referee('give blue:illusionist blue:scroll-of-reconstruction');
  const seen = new Set<string>();
  for (const each of [scene, variant]) {
    const { game, table, state } = each;
    const play = { table, state: concealed(table, state, 0) };
    for (const act of game.options(state).filter((option) => option.type === 'act')) {
      const intents = intentsOf(play, act);
      const labels = intents.map((intent) => labelOf(play, intent));
      expect(labels).toEqual([...new Set(labels)]);
      if (seen.has(act.deed)) continue;
      seen.add(act.deed);
      const [intent] = intents;
      expect(JSON.stringify([labels, consequencesOf(play, intent)])).not.toMatch(/undefined|null|NaN/);
      const isOnBoard = intent.actions.length > 1 && act.deed !== 'reconstruction';
      expect(cellsOf(play, intent).length > 0).toBe(isOnBoard);
      each.fork().play(intent.actions.map((action) => game.write(action)).join(';'));
    }
  }
  expect([...seen].sort()).toEqual(DEED_NAMES.toSorted());
});

it('a tall board lies on its side, with the first seat on the left', () => {
  const lie = new Lie(scene.table);
  const { names, lines } = scene.table.board;
  expect(lie.grid).toMatchObject({ width: 22, height: 10 });
  expect(lines[0].cells.map((cell) => lie.shown(cell) % 22)).toEqual(Array(10).fill(0));
  expect(names.map((_, cell) => lie.real(lie.shown(cell)))).toEqual([...names.keys()]);
});
