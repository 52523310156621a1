import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS, type PrintSettings } from '../../../engine/print/job';
import { feedingAdvice, sheetsFor } from './paper-count';

const job = (settings: Partial<PrintSettings>) => ({ settings: { ...DEFAULT_SETTINGS, ...settings } });
const [front, back] = [{ side: 'front' }, { side: 'back' }] as const;

test('a two-sided printer takes a sheet for every two pages', () => {
  expect([sheetsFor([{}, {}, {}], job({})), feedingAdvice([front, back], job({}))]).toEqual([2, null]);
});

test('by hand, only the backs share a sheet, and the advice names both runs', () => {
  const [pages, byHand] = [[{}, {}, {}, front, front, back, back], job({ order: 'fronts-first' })];
  expect(sheetsFor(pages, byHand)).toBe(5);
  expect(feedingAdvice(pages, byHand)).toBe(
    'Print pages 1–5. Then feed pages 4–5 again, and print pages 6–7.',
  );
});

test('on one side every page is a sheet, but the calibration sheet still has two sides', () => {
  expect(sheetsFor([{}, {}], job({ layout: 'fold' }))).toBe(2);
  expect(sheetsFor([front, back], { ...job({ layout: 'single' }), isCalibration: true })).toBe(1);
});
