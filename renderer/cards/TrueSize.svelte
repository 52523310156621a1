<!-- @component Draws the cards inside it at their printed size, and keeps their text fitted as it changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { drawAtTrueSize, type Fit, fitCards } from './fitting';

  const { onfit, children }: { onfit?: (fits: Fit[]) => void; children: Snippet } = $props();

  drawAtTrueSize();

  function keepFitted(holder: HTMLElement): () => void {
    const fit = (): void => void fitCards(holder).then((fits) => onfit?.(fits));
    const observer = new MutationObserver(fit);
    observer.observe(holder, { subtree: true, childList: true, characterData: true });
    fit();
    return () => observer.disconnect();
  }
</script>

<div {@attach keepFitted}>{@render children()}</div>

<style>
  div {
    display: contents;
  }
</style>
