<!-- @component Gives a board its commands for those who cannot see it: all of it in words, and what is around the cursor. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { announce } from '../../shell/messages/announcements.svelte';
  import { offerCommands } from '../../shell/commands/commands.svelte';
  import { type BoardWords, whatIsAround, whatIsOn } from './board-words';
  import WordsDialog from './WordsDialog.svelte';

  interface Props {
    label: string;
    /** Called only when somebody asks, so that a board that nobody reads costs nothing. */
    words: () => BoardWords;
    cursor: () => number;
    /** Moves the cursor, and gives the board the focus. */
    onpoint: (cell: number) => void;
  }

  const { label, words, cursor, onpoint }: Props = $props();

  let openedAt: number | null = $state(null);

  offerCommands(() => [
    {
      id: 'board-words',
      menu: 'view',
      group: 'words',
      label: 'The board in words…',
      shortcut: 'F3',
      overFields: true,
      run: () => (openedAt = cursor()),
    },
    {
      id: 'around',
      menu: 'view',
      group: 'words',
      label: 'Screen reader: what is around',
      shortcut: 'A',
      run: () =>
        announce('answer', [...whatIsOn(words(), cursor()), ...whatIsAround(words(), cursor())].join(' ')),
    },
  ]);

  async function point(cell: number): Promise<void> {
    openedAt = null;
    await tick();
    onpoint(cell);
  }
</script>

{#if openedAt !== null}
  <WordsDialog {label} words={words()} first={openedAt} onpoint={point} onclose={() => (openedAt = null)} />
{/if}
