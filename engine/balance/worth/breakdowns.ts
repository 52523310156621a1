// The tables of the worth study.
import { capitalised, percent } from '../../core/words';
import type { LineUp } from '../balancing';
import type { Estimate } from '../intervals';
import type { Breakdown, Column, Row } from '../report';
import type { Standing } from './line-up';
import type { Appraisal } from './purchases';

const gainColumn = (about: string): Column => ({ id: 'gain', label: 'Gain', about, kind: 'number' });
const VERDICT: Column = {
  id: 'verdict',
  label: 'Verdict',
  about: 'Whether it helps, once luck is allowed for.',
  kind: 'text',
};
const PURCHASE_COLUMNS: Column[] = [
  { id: 'price', label: 'Price', about: 'What it costs in the game.', kind: 'text' },
  gainColumn('The points of win rate that owning it from the start adds.'),
  {
    id: 'gainForPrice',
    label: 'Gain for price',
    about: 'The gain divided by the price. Compare it among things that are paid for in the same way.',
    kind: 'number',
  },
  VERDICT,
];

function inPoints({ value, low, high }: Estimate, price = 1): Estimate {
  const scale = 100 / price;
  return { value: value * scale, low: low * scale, high: high * scale };
}

function purchaseRow({ purchase, gain, verdict }: Appraisal): Row {
  const { id, name, owner, link, price, currency } = purchase;
  const values = {
    price: `${price} ${currency}`,
    gain: inPoints(gain),
    gainForPrice: price > 0 ? inPoints(gain, price) : null,
    verdict,
  };
  return { id, name, group: owner.name, link, values };
}

export function purchasesBreakdown(appraisals: readonly Appraisal[], plainRate: Estimate): Breakdown {
  return {
    id: 'purchases',
    title: 'Things to buy',
    about:
      `Each is given free at the start, and set against the plain game, of which ${percent(plainRate.value)} ` +
      'are won. Gains are in points of win rate. One that is bought on the way comes later, and gains less.',
    columns: PURCHASE_COLUMNS,
    rows: appraisals.map(purchaseRow),
  };
}

export function lineUpBreakdown(standings: readonly Standing[], { noun }: LineUp): Breakdown {
  return {
    id: 'line-up',
    title: capitalised(`${noun}s`),
    about: `Each ${noun} who stays at home takes each place in turn. Gains are in points of win rate, against the average of the others.`,
    columns: [gainColumn('The points of win rate that it adds, against the average of the others.'), VERDICT],
    rows: standings.map(({ candidate, gain, verdict }) => ({
      ...candidate,
      values: { gain: inPoints(gain), verdict },
    })),
  };
}
