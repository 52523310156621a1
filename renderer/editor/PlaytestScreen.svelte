<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayController } from '../play/controller.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import { offerCommands } from '../shell/commands/commands.svelte';
  import { useEditor } from './context';

  const { controller }: { controller: PlayController } = $props();

  const editor = useEditor();

  // A game that the lab shows is there only for its replay.
  const isWatched = untrack(() => controller.replayAt !== null);
  $effect(() => {
    if (isWatched && controller.replayAt === null) untrack(() => editor.endPlaytest());
  });

  offerCommands(() => [
    // A playtest cannot be saved, so the table's key for that saves the draft.
    {
      id: 'save-as',
      menu: 'file',
      group: 'save',
      label: 'Save the episode',
      shortcut: 'CmdOrCtrl+S',
      run: () => editor.file.save(),
    },
    {
      id: 'playtest',
      menu: 'game',
      group: 'playtest',
      label: 'Back to the editor',
      emblem: 'quill-ink',
      shortcut: 'F5',
      overFields: true,
      run: () => editor.endPlaytest(),
    },
  ]);
</script>

<PlayScreen {controller} />
