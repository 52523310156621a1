<script lang="ts">
  import type { ExpeditionEpisode } from '../../../../engine/generated/expedition';
  import Landscape from './Landscape.svelte';

  const { episode }: { episode: ExpeditionEpisode } = $props();
</script>

<Landscape map={episode.maps[0]} hourSeed={episode.id} />
