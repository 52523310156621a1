import { hashOf } from '../core/hash';
import type { Component, Inventory } from './components';
import type { Selection } from './job';

/** The preview asks again with every option, and a component never changes. */
const fingerprints = new WeakMap<Component, string>();

/** A card that has only moved in its list is the same card. */
export function fingerprintOf(component: Component): string {
  const fingerprint =
    fingerprints.get(component) ?? hashOf(JSON.stringify({ ...component, path: undefined }));
  fingerprints.set(component, fingerprint);
  return fingerprint;
}

export function isChosen(component: Component, { parts, only, printedBefore }: Selection): boolean {
  return (
    (parts?.includes(component.part) ?? true) &&
    (only?.includes(component.id) ?? true) &&
    (!printedBefore || printedBefore[component.id] !== fingerprintOf(component))
  );
}

export function chosenFrom({ leaflets, cutouts, boards }: Inventory, selection: Selection): Inventory {
  const keep = (component: Component): boolean => isChosen(component, selection);
  return { leaflets: leaflets.filter(keep), cutouts: cutouts.filter(keep), boards: boards.filter(keep) };
}

export function componentsOf({ leaflets, cutouts, boards }: Inventory): Component[] {
  return [...leaflets, ...cutouts, ...boards];
}
