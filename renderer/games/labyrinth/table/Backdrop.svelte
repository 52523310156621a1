<!-- @component The episode's cover, with its doorway clear of the page of story on the left. -->
<script lang="ts">
  import EpisodeCover from '../cover/EpisodeCover.svelte';

  const { episode }: { episode: { id: string } } = $props();
</script>

<div class="window"><div class="cover"><EpisodeCover {episode} /></div></div>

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
