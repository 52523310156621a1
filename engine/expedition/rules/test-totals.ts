import type { FrameOf } from '../frames';

export const TEST_DICE = 2;

export function totalOf({ dice, bonus }: FrameOf<'test'>): number {
  return dice.reduce((sum, value) => sum + value, bonus);
}

export function isFailing(test: FrameOf<'test'>): boolean {
  return totalOf(test) < test.plan.rating;
}
