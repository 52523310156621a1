<!-- @component An emblem that has been loaded, centred on a point of a map. -->
<script lang="ts">
  import { EMBLEM_BOX, emblemOutline } from '../../../../ui/emblems';

  const { name, y = 0, size, fill }: { name: string; y?: number; size: number; fill: string } = $props();
</script>

<path
  d={emblemOutline(name)}
  transform="translate({-size / 2} {y - size / 2}) scale({size / EMBLEM_BOX})"
  {fill}
/>
