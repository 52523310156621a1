<!-- @component The buttons of a game's last page. -->
<script lang="ts">
  import { runCommand } from '../../shell/commands/commands.svelte';
  import { goOnTo, openEpisode, show } from '../../shell/navigation.svelte';
  import { screenOf } from '../entrance';
  import Graduation from '../../tutorial/Graduation.svelte';
  import type { PlayController } from '../controller.svelte';

  interface Props {
    controller: Pick<PlayController, 'replayStops' | 'seek' | 'isPlaytest' | 'tutor' | 'identity'>;
    /** The game that can follow this one. */
    onward: { label: string; begin(): PlayController } | null;
    /** It is part of a match or a campaign, which has its own order. */
    inSeries?: boolean;
    onclose: () => void;
  }

  const { controller, onward, inSeries = false, onclose }: Props = $props();

  const canReplay = $derived(controller.replayStops.length > 0);

  /** The way to the set-up of the scenario after this one, if the library has one. */
  async function findNext(): Promise<(() => Promise<void>) | null> {
    const { episode, scenario } = controller.identity.setup;
    const entry = (await window.portal.listEpisodes()).find(({ playable }) => playable?.id === episode);
    const all = entry?.playable!.scenarios ?? [];
    const next = all.find((_, index) => all[index - 1]?.id === (scenario ?? all[0].id));
    return entry && next ? () => openEpisode(entry, next.id) : null;
  }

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
{#if onward && !inSeries}
  {#await findNext() then openNext}
    {#if openNext}<button class="button" onclick={openNext}>Next scenario</button>{/if}
  {/await}
{/if}
{#if onward}
  <button class="button primary" onclick={() => goOnTo(screenOf(onward.begin()))}>
    {onward.label}
  </button>
{/if}
