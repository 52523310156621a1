<!-- @component A square piece in one colour, filling its face. The colour runs on past the cut. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { colour, children }: { colour: string; children: Snippet } = $props();
</script>

<div class="chit" style:--colour={colour}><div class="trim">{@render children()}</div></div>

<style>
  .chit {
    --trim: #e9cf94;

    position: absolute;
    inset: 0;
    background: var(--colour);
    color: #fff6df;
  }

  .trim {
    position: absolute;
    inset: var(--bleed);
  }

  :global([data-ink='low']) .chit {
    --trim: var(--colour);

    background: none;
    color: color-mix(in srgb, var(--colour) 80%, black);
  }
</style>
