<!-- @component One square of terrain, or one mark, for a palette or a key. -->
<script lang="ts">
  import Drawing from '../../../board/art/Drawing.svelte';
  import { CELL_SIZE } from '../../../board/scene';
  import { paintSwatch, type Swatch } from './swatches';
  import { type Ink, loadArt } from './terrain';

  const { swatch, size = '2em', ink }: { swatch: Swatch; size?: string | number; ink?: Ink } = $props();
</script>

<Drawing
  bounds={{ x: 0, y: 0, width: CELL_SIZE, height: CELL_SIZE }}
  paint={(context) => paintSwatch(context, swatch, ink)}
  ready={loadArt()}
  {size}
/>
