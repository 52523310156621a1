// The size of the text. Everything is measured in rem, so the rest of the screen grows with it.
import { announce } from './messages/announcements.svelte';
import type { Command } from './commands/commands.svelte';
import { prefer, preferences } from './preferences.svelte';

/** In per cent. */
const SIZES = [100, 125, 150, 175, 200];
const [USUAL] = SIZES;

const textSize = (): number => preferences().textSize ?? USUAL;

export function applyTextSize(): void {
  const root = document.documentElement;
  root.style.setProperty('--text-scale', String(textSize() / USUAL));
  root.classList.toggle('enlarged', textSize() > USUAL);
  if (document.activeElement !== document.body)
    document.activeElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

export function textSizeCommands(): Command[] {
  const now = textSize();
  const choices = [
    { id: 'larger-text', label: 'Larger text', key: 'Plus', size: SIZES.find((each) => each > now) },
    { id: 'smaller-text', label: 'Smaller text', key: '-', size: SIZES.findLast((each) => each < now) },
    { id: 'usual-text', label: 'Text of the usual size', key: '0', size: now > USUAL ? USUAL : undefined },
  ];
  return choices.map(({ id, label, key, size }) => ({
    id,
    menu: 'view',
    group: 'text',
    label,
    shortcut: `CmdOrCtrl+${key}`,
    overDialogs: true,
    enabled: size !== undefined,
    run() {
      announce('answer', `Text at ${size}%.`);
      return prefer({ textSize: size });
    },
  }));
}
