<!-- @component The draft as its tile in the library will show it. -->
<script lang="ts">
  import { scenariosOf } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import EpisodeFace from '../../../../shell/EpisodeFace.svelte';
  import Landscape from '../../cover/Landscape.svelte';

  const { episode }: { episode: ExpeditionEpisode } = $props();

  // Derived, so that typing a description does not paint the landscape again.
  const map = $derived(episode.maps[0]);
  const hourSeed = $derived(episode.id);
</script>

<figure aria-label="As the library shows it">
  <EpisodeFace {episode} scenarios={scenariosOf(episode).length}>
    {#snippet painting()}<Landscape {map} {hourSeed} />{/snippet}
  </EpisodeFace>
</figure>

<style>
  figure {
    position: relative;
  }
</style>
