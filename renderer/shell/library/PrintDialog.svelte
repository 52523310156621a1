<script lang="ts">
  import type { EpisodeEntry } from '../../../electron/bridge';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { openPrinting } from '../navigation.svelte';

  const { entries, onclose }: { entries: EpisodeEntry[]; onclose: () => void } = $props();

  function choose(entry: EpisodeEntry): void {
    void openPrinting(entry);
    onclose();
  }
</script>

<Dialog label="Which episode will you print?" {onclose}>
  <div class="episodes">
    {#each entries as entry (entry.handle)}
      {const { title, emblem = 'book-cover' } = $derived(entry.playable!)}
      <button class="button" onclick={() => choose(entry)}>
        <Icon name={emblem} /><span class="one-line">{title}</span>
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .episodes {
    display: grid;
    grid-template-columns: 26rem;
    gap: 0.4rem;
  }

  .button {
    justify-content: start;
    font-size: 1.1rem;
  }
</style>
