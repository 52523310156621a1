<!-- @component A layout's diagram, even where a draft has numbers far out of range. -->
<script lang="ts">
  import type { Layout } from '../../../../../engine/generated/labyrinth';
  import type { Seat } from '../../../../../engine/labyrinth/content/seats';
  import { drawable } from '../../../../../engine/labyrinth/editing/layouts/parts';
  import LayoutPicture from '../../art/LayoutPicture.svelte';

  const { layout, seats }: { layout: Layout; seats?: readonly Seat[] } = $props();
</script>

<LayoutPicture layout={drawable(layout)} {seats} />
