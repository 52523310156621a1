import { RULE_DEFAULTS, type Rules } from '../../generated/labyrinth';

type Open = 'target' | 'pedestalObject' | 'box';

/** Every rule that has a default, with its value. `targetOf` settles the target. */
export type SettledRules = Required<Omit<Rules, Open>> & Pick<Rules, Open>;

/** Lays each layer over the defaults and the layers before it. */
export function settleRules(...layers: (Rules | undefined)[]): SettledRules {
  return Object.assign({}, RULE_DEFAULTS, ...layers);
}

export function targetOf({ target }: Rules, seats: number): number {
  return target ?? (seats > 2 ? 6 : 5);
}
