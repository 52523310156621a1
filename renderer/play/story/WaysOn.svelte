<!-- @component The buttons of a game's last page. -->
<script lang="ts">
  import { runCommand } from '../../shell/commands/commands.svelte';
  import { goOnTo, show } from '../../shell/navigation.svelte';
  import { screenOf } from '../entrance';
  import Graduation from '../../tutorial/Graduation.svelte';
  import type { PlayController } from '../controller.svelte';

  interface Props {
    controller: Pick<PlayController, 'replayStops' | 'seek' | 'isPlaytest' | 'tutor'>;
    /** The game that can follow this one. */
    onward: { label: string; begin(): PlayController } | null;
    onclose: () => void;
  }

  const { controller, onward, onclose }: Props = $props();

  const canReplay = $derived(controller.replayStops.length > 0);

  function startReplay(): void {
    controller.seek(0);
    onclose();
  }
</script>

<button class="button" onclick={onclose}>Look at the board</button>
<button
  class="button"
  disabled={!canReplay}
  title={canReplay ? undefined : 'This game was saved under other rules.'}
  onclick={startReplay}
>
  Watch the replay
</button>
{#if controller.isPlaytest}
  <button class="button primary" onclick={() => runCommand('playtest')}>Back to the editor</button>
{:else}
  <button
    class={['button', { primary: !onward && !controller.tutor }]}
    onclick={() => show({ kind: 'library' })}
  >
    Library
  </button>
{/if}
{#if controller.tutor}<Graduation lesson={controller.tutor.lesson} />{/if}
{#if onward}
  <button class="button primary" onclick={() => goOnTo(screenOf(onward.begin()))}>
    {onward.label}
  </button>
{/if}
