/** For each of `all`, whether it is among those that are `left`. Of equal ones, the last go first. */
export function whichAreLeft(all: readonly number[], left: readonly number[]): boolean[] {
  const copiesIn = (list: readonly number[], value: number): number =>
    list.filter((each) => each === value).length;
  return all.map((value, index) => copiesIn(all.slice(0, index), value) < copiesIn(left, value));
}
