/** The dice without one that shows `value`. */
export function withoutDie(dice: readonly number[], value: number): number[] {
  return dice.toSpliced(dice.indexOf(value), 1);
}

export function distinctValues(dice: readonly number[]): number[] {
  return dice.filter((value, index) => dice.indexOf(value) === index);
}
