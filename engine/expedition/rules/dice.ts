// A hand is mostly a die or two, and a literal of that size costs a fraction of a spread or a splice.

export function withDie(dice: readonly number[], value: number): number[] {
  if (dice.length === 0) return [value];
  return dice.length === 1 ? [dice[0], value] : [...dice, value];
}

/** The dice without one that shows `value`. */
export function withoutDie(dice: readonly number[], value: number): number[] {
  if (dice.length === 1) return [];
  if (dice.length === 2) return [dice[0] === value ? dice[1] : dice[0]];
  return dice.toSpliced(dice.indexOf(value), 1);
}

export function distinctValues(dice: readonly number[]): readonly number[] {
  if (dice.length === 1 || (dice.length === 2 && dice[0] !== dice[1])) return dice;
  return dice.filter((value, index) => dice.indexOf(value) === index);
}
