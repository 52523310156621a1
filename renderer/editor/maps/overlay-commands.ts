import type { Command } from '../../shell/commands/commands.svelte';

/** Each shows its overlay, or hides it if that is the one on show. */
export function overlayCommands<Kind extends string>(
  overlays: readonly [kind: Kind, label: string, shortcut: string][],
  shown: NoInfer<Kind>,
  show: (kind: NoInfer<Kind> | 'none') => unknown,
): Command[] {
  return overlays.map(([kind, label, shortcut]) => ({
    id: `overlay-${kind}`,
    menu: 'view',
    group: 'overlays',
    label,
    shortcut,
    checked: shown === kind,
    run: () => show(shown === kind ? 'none' : kind),
  }));
}
