<!-- @component An episode's cover, with its middle clear of the page of story on the left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="window"><div class="cover">{@render children()}</div></div>

<style>
  .window {
    position: absolute;
    inset: 0;
    overflow: hidden;
  }

  .cover {
    position: absolute;
    inset: 0 -55% 0 0;
  }
</style>
