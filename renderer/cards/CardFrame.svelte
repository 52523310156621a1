<!--
  @component
  The face of a card. It is 20em wide, so its parent's font size sets its scale on screen and in print.
  It grows in height before it would cut text off.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { size, colour, children }: { size: 'poker' | 'tarot'; colour: string; children: Snippet } = $props();
</script>

<article class="card {size}" style:--colour={colour}>
  <div class="paper">{@render children()}</div>
</article>

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    width: 20em;
    padding: 0.6em;
    border-radius: 1em;
    background: linear-gradient(160deg, #ffffff26, #00000059), var(--colour);
    box-shadow:
      0 0 0 0.08em #00000080,
      0 0.4em 1.2em #000000a0;
    color: var(--ink);
    font-family: var(--book);
    line-height: 1.2;
  }

  .poker {
    min-height: 28em;
  }

  .tarot {
    min-height: 34.5em;
  }

  .paper {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border-radius: 0.5em;
    background: radial-gradient(ellipse at 50% 55%, var(--paper) 55%, var(--paper-shade));
    box-shadow: 0 0 0 0.1em #e3c37e;
  }
</style>
