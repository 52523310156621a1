// Work that is on screen and nowhere else. Leaving the screen or closing the window asks about it first.
import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';

export interface Hold {
  isAtRisk(): boolean;
  /** Saves the work or asks, and says whether to go on. */
  mayDrop(): Promise<boolean>;
  /** It lasts from screen to screen, and is lost only with the window. */
  outlivesScreen?: boolean;
}

const holds = new SvelteSet<Hold>();

/** Call while a component starts. It holds for as long as the component lives. */
export function holdWork(hold: Hold): void {
  $effect(() => {
    untrack(() => holds.add(hold));
    return () => holds.delete(hold);
  });
}

export function isAtRisk(leaving: 'screen' | 'window'): boolean {
  return holdsOn(leaving).length > 0;
}

export async function mayDropWork(leaving: 'screen' | 'window'): Promise<boolean> {
  for (const hold of holdsOn(leaving)) if (!(await hold.mayDrop())) return false;
  return true;
}

function holdsOn(leaving: 'screen' | 'window'): Hold[] {
  return [...holds].filter((hold) => hold.isAtRisk() && (leaving === 'window' || !hold.outlivesScreen));
}
