<!-- @component Words and small controls that run on like a line of text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="sentence">{@render children()}</div>

<style>
  .sentence {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.3rem;
    min-width: 0;
    min-height: 1.75em;
  }

  .sentence :global(:is(select, input[type='number'])) {
    max-width: 100%;
    height: 1.75em;
    padding-inline: 0.25em 0;
    color: var(--brass-bright);
    field-sizing: content;
  }

  .sentence :global(input[type='number']) {
    min-width: 2.6em;
  }

  .sentence :global(.field:has(textarea, input:not([type]))) {
    flex: 1;
  }
</style>
