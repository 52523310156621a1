import type { MenuItem } from '../../../electron/bridge';

type Findable = Pick<MenuItem, 'menu' | 'label'> & { enabled?: boolean };

/** In the order of the menu bar. */
export const MENU_NAMES: Record<MenuItem['menu'], string> = {
  file: 'File',
  edit: 'Edit',
  tools: 'Tools',
  game: 'Game',
  view: 'View',
  help: 'Help',
};

export function inMenuOrder<Item extends Findable>(commands: readonly Item[]): Item[] {
  return Object.keys(MENU_NAMES).flatMap((menu) => commands.filter((each) => each.menu === menu));
}

/** Without capitals, accents and punctuation. */
function wordsOf(text: string): string[] {
  const bare = text.normalize('NFD').replace(/[\p{M}'’]/gu, '');
  return bare.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Those whose label or menu holds every word typed. The usable come first, and among them the closest. */
export function commandsMatching<Item extends Findable>(commands: readonly Item[], typed: string): Item[] {
  const wanted = wordsOf(typed);
  const fits = ({ label, menu }: Item): boolean =>
    wanted.every((word) => [...wordsOf(label), menu].some((each) => each.includes(word)));
  const distanceOf = ({ label }: Item): number => {
    const words = wordsOf(label);
    if (words.join(' ').startsWith(wanted.join(' '))) return 0;
    return wanted.every((word) => words.some((each) => each.startsWith(word))) ? 1 : 2;
  };
  const isOff = ({ enabled }: Item): number => Number(enabled === false);
  return inMenuOrder(commands)
    .filter(fits)
    .sort((a, b) => isOff(a) - isOff(b) || distanceOf(a) - distanceOf(b));
}
