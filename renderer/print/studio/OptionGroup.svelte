<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** A sentence under the options. */
    hint?: string;
    children: Snippet;
  }

  const { label, hint, children }: Props = $props();
</script>

<div class="group" role="group" aria-label={label}>
  <h2 class="caption">{label}</h2>
  {@render children()}
  {#if hint}<p class="muted">{hint}</p>{/if}
</div>

<style>
  .group {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  p {
    font-size: 0.9rem;
    line-height: 1.2;
  }
</style>
