<!-- @component One terrain or edge, for a palette or a key. -->
<script lang="ts">
  import Drawing from '../../../board/art/Drawing.svelte';
  import { CELL_SIZE } from '../../../board/scene';
  import { paintSwatch, type Swatch } from './room-painter';

  const { swatch, size = '2em' }: { swatch: Swatch; size?: string | number } = $props();
</script>

<Drawing
  bounds={{ x: 0, y: 0, width: CELL_SIZE, height: CELL_SIZE }}
  paint={(context) => paintSwatch(context, swatch)}
  {size}
/>
