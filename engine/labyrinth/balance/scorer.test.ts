import { expect, test } from 'vitest';
import { mapValues, Reading } from '../../balance/counters';
import { cellName } from '../../core/grid';
import type { LabyrinthEvent } from '../events';
import { ROOM_GRID, SQUARES } from '../rooms/plan';
import { type Scene, stage, type Staging } from '../testing/stage';
import { CAUSES, LabyrinthScorer, type Readings, SOURCES, squareSlot } from './scorer';

/** A staged game whose events begin as if its rooms had been revealed, and its tokens placed and picked up. */
function staged(staging: Staging): Scene {
  const scene = stage(staging);
  const { table, state, events } = scene;
  state.rooms.forEach((laid, place) =>
    events.push({
      type: 'revealed',
      place: place + 1,
      room: table.rooms[laid!.room].id,
      quarters: 0,
      tokens: [],
    }),
  );
  for (const { id, at, holder } of state.tokens) {
    const [name, carrier] = [table.board.names[at], state.tokens[holder]];
    events.push({ type: 'placed', seat: 'blue', token: id, at: name });
    if (carrier) events.push({ type: 'took', token: carrier.id, item: id, at: name });
  }
  return scene;
}

/** Each counter as the names of its slots with their totals, leaving out the zeros. */
function scored(scene: Scene, events: LabyrinthEvent[] = scene.events) {
  const { table, state } = scene;
  const scorer = new LabyrinthScorer(table);
  scorer.score(events, state);
  for (const counter of Object.values(scorer.counters)) counter.closeGame();
  const readings: Readings = mapValues(scorer.counters, ({ sums }) => new Reading(sums, 1));
  const by = (names: readonly string[]) => (counter: keyof Readings) =>
    Object.fromEntries(
      names.map((name, slot) => [name, readings[counter].total(slot)]).filter(([, total]) => total),
    );
  const squares: string[] = [];
  for (const { id, index } of table.rooms)
    for (const square of SQUARES) squares[squareSlot(index, square)] = `${id} ${cellName(ROOM_GRID, square)}`;
  return {
    cards: by(table.cards.map(({ id }) => id)),
    seats: by(table.seats.map(({ id }) => id)),
    rooms: by(table.rooms.map(({ id }) => id)),
    cells: by(table.board.names.map((name) => scene.located(name))),
    squares: by(squares),
    points: by(SOURCES)('points'),
    deaths: by(CAUSES)('deaths'),
  };
}

test('an escape is told apart from its treasure, and both are the escaper’s points', () => {
  const scene = staged({ tokens: ['blue:goblin 1,0 +treasure', 'yellow:thief 5,5'] }).move(
    'blue:goblin',
    '1,-1',
  );
  const { cards, seats, points } = scored(scene);
  expect(points).toEqual({ escape: 2, treasure: 1 });
  expect(cards('earned')).toEqual({ goblin: 3 });
  expect(cards('escaped')).toEqual({ goblin: 1, treasure: 1 });
  expect(cards('used')).toEqual({ treasure: 1 });
  expect(cards('fielded')).toEqual({ goblin: 1, thief: 1, treasure: 1 });
  expect([seats('seatPoints'), seats('seatEscapes')]).toEqual([{ blue: 3 }, { blue: 1 }]);
});

test('a defender who wins is credited, and only the objects that counted were used', () => {
  const scene = staged({
    tokens: ['blue:paladin 1,1 +armour +cleric', 'yellow:warrior 2,1 +armour', 'yellow:thief 8,8 +sword'],
  }).fight('blue:paladin', 'yellow:warrior', 0, 6);
  const { cards, seats, cells, points, deaths } = scored(scene);
  expect([points, deaths]).toEqual([{ kill: 1 }, { carrier: 1 }]);
  expect([cards('kills'), cards('earned'), cards('lost')]).toEqual([
    { warrior: 1 },
    { warrior: 1 },
    { cleric: 1 },
  ]);
  expect(cards('uses')).toEqual({ armour: 1 });
  expect([seats('seatKills'), seats('seatLosses')]).toEqual([{ yellow: 1 }, { blue: 1 }]);
  expect([cells('foughtCells'), cells('diedCells')]).toEqual([{ '2,1': 1 }, { '1,1': 1 }]);
});

test('killing one’s own is no kill, and a wand’s shot is the wand’s use', () => {
  const scene = staged({ tokens: ['blue:wizard 0,0 +fireball-wand', 'blue:thief 3,0', 'yellow:thief 8,8'] });
  scene.play('fire blue:wizard with blue:fireball-wand').play(scene.options[0]);
  const { cards, seats, points, deaths } = scored(scene);
  expect([points, deaths, seats('seatPoints')]).toEqual([{ suicide: 1 }, { fire: 1 }, { yellow: 1 }]);
  expect([cards('kills'), cards('earned'), cards('uses')]).toEqual([{}, {}, { 'fireball-wand': 1 }]);
});

test('a rope is used on a pit, a trait by its action, and a pentacle scores at the end', () => {
  const scene = staged({
    paint: { pit: '1,0', pentacle: '3,0' },
    tokens: ['blue:cleric 0,0 +rope', 'blue:troll 4,0 wounded', 'yellow:thief 8,8'],
  }).move('blue:cleric', '1,0 2,0 3,0');
  scene.play('heal blue:cleric; at blue:troll');
  const { cards, points } = scored(scene);
  expect(cards('uses')).toEqual({ rope: 1, cleric: 1 });
  expect(points).toEqual({ pentacle: 1 });
});

test('heat is counted on the room as it is drawn, however it lies and whoever turns with it', () => {
  const scene = staged({ paint: { gear: '2,2' }, tokens: ['blue:warrior 2,2', 'yellow:thief 2,0 wounded'] });
  scene.play('rotate blue:warrior; at room 1 clockwise').move('blue:warrior', '3,2');
  scene.fight('blue:warrior', 'yellow:thief', 6, 0).move('blue:warrior', '4,2 5,2');
  const { cells, squares, rooms } = scored(scene);
  expect(cells('walkedCells')).toEqual({ '3,2': 1, '4,2': 1, '5,2': 1 });
  expect(squares('walkedSquares')).toEqual({ 'stage-1-cw c2': 1, 'stage-1-cw c1': 1, 'stage-1-ccw a3': 1 });
  expect(cells('foughtCells')).toEqual({ '4,2': 1 });
  expect([squares('foughtSquares'), squares('diedSquares')]).toEqual(Array(2).fill({ 'stage-1-cw c1': 1 }));
  expect([rooms('turned'), rooms('roomDeaths')]).toEqual(Array(2).fill({ 'stage-1-cw': 1 }));
  expect(rooms('entered')).toEqual({ 'stage-1-ccw': 1 });
});

test('a room that is revealed sideways is counted upright', () => {
  const scene = stage();
  const [from, to] = ['5,10', '6,10'].map((square) => scene.named(square));
  const { squares } = scored(scene, [
    { type: 'revealed', place: 6, room: 'pair-1-cw', quarters: 3, tokens: [] },
    { type: 'moved', token: 'blue:thief', from, to, how: 'step' },
  ]);
  expect(squares('walkedSquares')).toEqual({ 'pair-1-cw e2': 1 });
});
