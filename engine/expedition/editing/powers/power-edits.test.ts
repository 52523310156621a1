import { expect, test } from 'vitest';
import { power } from '../../testing/episodes';
import { addPower, type PowerHolder, renamePower } from './power-edits';
import { blankPower } from './ready-made';

const named = (name: string) => ({ ...blankPower('item'), name });

test('ids and names are unique across all three lists', () => {
  const unit: PowerHolder = {};
  addPower(unit, 'talents', named('Rope'), 0);
  addPower(unit, 'items', named('Rope'), 0);
  addPower(unit, 'items', named('Rope!'), 1);
  expect(unit.items).toMatchObject([
    { id: 'rope-2', name: 'Rope 2' },
    { id: 'rope-3', name: 'Rope!' },
  ]);
});

test('an id follows the name through any script, unless the author chose it', () => {
  const unit: PowerHolder = { talents: [power('hit', [], { id: 'mine', name: 'Knack' })] };
  addPower(unit, 'items', blankPower('item'), 0);
  const ids = ['', '绳子', 'Mine', 'Rope'].map(
    (name) => (renamePower(unit, 'items', 0, name), unit.items![0].id),
  );
  expect(ids).toEqual(['item', 'item', 'mine-2', 'rope']);
  renamePower(unit, 'talents', 0, 'Trick');
  expect(unit.talents).toMatchObject([{ id: 'mine', name: 'Trick' }]);
});
