import { expect, test } from 'vitest';
import { commandsMatching } from './command-search';

const COMMANDS = [
  { menu: 'view', label: 'Show the whole map' },
  { menu: 'view', label: 'Map key' },
  { menu: 'edit', label: 'Map it all', enabled: false },
  { menu: 'file', label: 'Edit “Éowyn’s Heatmap”' },
] as const;

const found = (typed: string): string[] => commandsMatching(COMMANDS, typed).map(({ label }) => label);

test('the closest label comes first, and a command that cannot be used last', () => {
  expect(found('map')).toEqual(['Map key', 'Show the whole map', 'Edit “Éowyn’s Heatmap”', 'Map it all']);
});

test('every word must fit, in any order, whatever its case, accents and signs', () => {
  expect(found(' MAP  show')).toEqual(['Show the whole map']);
  expect(found("(eowyn's")).toEqual(['Edit “Éowyn’s Heatmap”']);
  expect(found('view key')).toEqual(['Map key']);
  expect(found('map dragon')).toEqual([]);
});

test('with nothing typed, all are listed in the order of the menus', () => {
  expect(found('')).toEqual(['Edit “Éowyn’s Heatmap”', 'Show the whole map', 'Map key', 'Map it all']);
});
