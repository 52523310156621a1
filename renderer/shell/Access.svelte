<!-- @component What every screen has for those who use the keys or need larger text. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { focusNextPanel, keepFocus } from '../ui/focus';
  import { isByKeys, noteInput } from '../ui/input.svelte';
  import { offerCommands } from './commands/commands.svelte';
  import { applyTextSize, textSizeCommands } from './text-size';

  offerCommands(textSizeCommands);
  offerCommands(() =>
    ([1, -1] as const).map((step) => ({
      id: step === 1 ? 'next-part' : 'previous-part',
      menu: 'view',
      group: 'focus',
      label: step === 1 ? 'Go to the next panel' : 'Go to the panel before',
      shortcut: step === 1 ? 'F6' : 'Shift+F6',
      overFields: true,
      run: () => focusNextPanel(step),
    })),
  );

  $effect(applyTextSize);
  onMount(() => keepFocus(isByKeys));
</script>

<svelte:window onkeydowncapture={noteInput} onpointerdowncapture={noteInput} />
