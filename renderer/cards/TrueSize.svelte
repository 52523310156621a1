<!-- @component Draws the cards inside it at their printed size, and keeps their text fitted as it changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { drawAtTrueSize, type Fit, fitCards } from './fitting';

  const { onfit, children }: { onfit?: (fits: Fit[]) => void; children: Snippet } = $props();

  drawAtTrueSize();

  function keepFitted(holder: HTMLElement): () => void {
    let asked = 0;
    async function fit(): Promise<void> {
      const turn = ++asked;
      holder.dataset.busy = 'true';
      const fits = await fitCards(holder);
      if (turn !== asked) return;
      Object.assign(holder.dataset, { busy: false, overflow: fits.some((each) => !each.fits) });
      onfit?.(fits);
    }
    // An emblem has its size before it has its outline.
    const observer = new MutationObserver((changes) => {
      if (changes.some(({ target }) => !(target instanceof SVGElement))) void fit();
    });
    observer.observe(holder, { subtree: true, childList: true, characterData: true });
    void fit();
    return () => observer.disconnect();
  }
</script>

<div data-busy="true" {@attach keepFitted}>{@render children()}</div>

<style>
  div {
    display: contents;
  }
</style>
