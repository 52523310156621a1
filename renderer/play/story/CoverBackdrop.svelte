<!-- @component An episode's own cover, or else its game's painting with the middle clear of the page of story on the left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Episode } from '../../../engine/core/ruleset';
  import Picture from '../../ui/Picture.svelte';

  const { episode, children }: { episode: Pick<Episode, 'id' | 'cover'>; children: Snippet } = $props();
</script>

<div class="window">
  <Picture episode={episode.id} path={episode.cover}><div class="cover">{@render children()}</div></Picture>
</div>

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
