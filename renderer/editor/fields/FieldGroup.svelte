<!-- @component Fields under a heading, in columns. With `folded`, the heading opens and closes them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title?: string;
    columns?: number;
    /** Whether it starts closed. Without it, the group cannot be closed. */
    folded?: boolean;
    children: Snippet;
  }

  const { title, columns = 1, folded, children }: Props = $props();
</script>

{#snippet fields()}<div class="fields" style:--columns={columns}>{@render children()}</div>{/snippet}

{#if folded === undefined}
  <div role="group" aria-label={title}>
    {#if title}<h3 class="caption">{title}</h3>{/if}
    {@render fields()}
  </div>
{:else}
  <details open={!folded}>
    <summary class="caption">{title}</summary>
    {@render fields()}
  </details>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.5rem;
  }

  .caption {
    margin: 0.2rem 0 0.45rem;
  }

  summary {
    cursor: pointer;
  }

  summary::before {
    content: '▸' / '';
  }

  [open] > summary::before {
    content: '▾' / '';
  }
</style>
