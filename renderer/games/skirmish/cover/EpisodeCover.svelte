<!-- @component Two battlegroups in a painted undercroft, filling its parent. -->
<script lang="ts">
  import Painting from '../../../ui/Painting.svelte';
  import { paintCover } from './cover';

  const { episode }: { episode: { id: string } } = $props();
</script>

<Painting paint={(context, width, height) => paintCover(context, width, height, episode.id)} />
