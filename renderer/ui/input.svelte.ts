// Whether the keys or the pointer were used last, so that advice can name the one in use.

/** Keys that are also held while pointing. */
const HELD = ['Shift', 'Control', 'Alt', 'Meta', ' '];

let byKeys = $state(false);

export function isByKeys(): boolean {
  return byKeys;
}

export function noteInput(event: KeyboardEvent | PointerEvent): void {
  if (!(event instanceof KeyboardEvent)) byKeys = false;
  else if (!HELD.includes(event.key)) byKeys = true;
}
