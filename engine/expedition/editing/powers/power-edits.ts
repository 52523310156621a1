// Adding and renaming a unit's powers, whose ids the author need never think of. These change the unit in place.
import { firstFree, isNumbered, slugOf } from '../../../editing/ids';
import type { Talent } from '../../../generated/expedition';
import type { PowerDraft } from './ready-made';

export const POWER_LISTS = { talents: 'talent', abilities: 'ability', items: 'item' } as const;

export type PowerList = keyof typeof POWER_LISTS;
export type PowerHolder = Partial<Record<PowerList, Talent[]>>;

const allOf = ({ talents = [], abilities = [], items = [] }: PowerHolder): Talent[] => [
  ...talents,
  ...abilities,
  ...items,
];

const wantedId = (list: PowerList, name: string): string => slugOf(name) || POWER_LISTS[list];

function freeId(unit: PowerHolder, list: PowerList, name: string, own?: Talent): string {
  return firstFree(wantedId(list, name), (id) => allOf(unit).some((each) => each !== own && each.id === id));
}

export function addPower(unit: PowerHolder, list: PowerList, power: PowerDraft, at: number): void {
  const name = firstFree(power.name, (text) => allOf(unit).some((each) => each.name === text), ' ');
  const added = { ...structuredClone(power), id: freeId(unit, list, name), name };
  unit[list] = (unit[list] ?? []).toSpliced(at, 0, added);
}

/** The id follows the name, unless its author chose it. */
export function renamePower(unit: PowerHolder, list: PowerList, index: number, name: string): void {
  const power = unit[list]![index];
  if (isNumbered(power.id, wantedId(list, power.name))) power.id = freeId(unit, list, name, power);
  power.name = name;
}
