// What the games make their levers with.
import { pointer } from '../../core/problems';
import type { Lever } from './tunable';

/** How far one tuning may take a kind of number. */
export interface Range extends Partial<Pick<Lever, 'step' | 'weight' | 'helps' | 'caution'>> {
  floor: number;
  ceiling: number;
  /** The most steps, either way. */
  steps: number;
}

export type Place = Pick<Lever, 'id' | 'group' | 'name' | 'path' | 'needs' | 'alsoIn'>;

export function lever(place: Place, value: number, range: Range): Lever {
  const { floor, ceiling, steps, step = 1, weight = 1, helps, caution } = range;
  const least = Math.min(value, Math.max(floor, value - steps * step));
  const most = Math.max(value, Math.min(ceiling, value + steps * step));
  return { ...place, value, least, most, step, weight, helps, caution };
}

/** Ends a lever before the first value, either way, that the rest of the scenario has no room for. */
export function narrowed(whole: Lever, fits: (value: number) => boolean): Lever {
  const furthest = (step: number): number => {
    const isOpen = (value: number): boolean => value >= whole.least && value <= whole.most && fits(value);
    let { value } = whole;
    while (isOpen(value + step)) value += step;
    return value;
  };
  return { ...whole, least: furthest(-whole.step), most: furthest(whole.step) };
}

/** A higher number helps the side that has more of the thing than its rivals do. */
export function helpsBy(lead: number): Lever['helps'] {
  return lead > 0 ? 'more' : lead < 0 ? 'less' : undefined;
}

interface Setting {
  episode: { scenarios?: readonly { id: string }[] };
  scenario: { id: string };
}

/** The scenario's own rules, or the episode's where it lists no scenarios. */
export function rulesPathOf({ episode, scenario }: Setting): string {
  const index = episode.scenarios?.findIndex(({ id }) => id === scenario.id) ?? -1;
  return index < 0 ? '/rules' : pointer('/scenarios', index, 'rules');
}

/** Where a rule is written. `others` are the episode's other scenarios, which share its rules if it lists none. */
export function rulePlace(
  setting: Setting,
  others: readonly { name: string }[],
  keys: readonly string[],
): Pick<Place, 'id' | 'path' | 'alsoIn'> {
  const base = rulesPathOf(setting);
  const alsoIn = base === '/rules' ? others.map(({ name }) => name) : [];
  return { id: ['rules', ...keys].join('.'), path: pointer(base, ...keys), alsoIn };
}
