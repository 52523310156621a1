import type { Component, Inventory } from './components';
import type { Selection } from './job';

/** FNV-1a, twice over for 64 bits. It only has to tell one version of a card from another. */
function hashOf(text: string): string {
  let [a, b] = [0x811c9dc5, 0x1b873593];
  for (let index = 0; index < text.length; index++) {
    a = Math.imul(a ^ text.charCodeAt(index), 0x01000193);
    b = Math.imul(b ^ text.charCodeAt(index), 0x85ebca6b) ^ (b >>> 15);
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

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
