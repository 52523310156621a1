<!-- @component A painted view of a map's country, filling its parent. -->
<script lang="ts">
  import type { MapContent } from '../../../../engine/generated/expedition';
  import Painting from '../../../ui/Painting.svelte';
  import { paintCover } from './cover';

  const { map, portalAt, hourSeed }: { map: MapContent | undefined; portalAt?: number; hourSeed?: string } =
    $props();
</script>

<Painting
  paint={(context, width, height) =>
    paintCover(context, width, height, {
      theme: map?.theme ?? 'forest',
      seed: map?.id ?? '',
      portalAt,
      hourSeed,
    })}
/>
