<script lang="ts">
  import type { Faces } from '../../../../engine/labyrinth/print/faces';
  import type { DesignProps } from '../../../print/print-module';
  import LayoutPicture from '../art/LayoutPicture.svelte';

  const { face }: DesignProps<Faces['layout']> = $props();
</script>

<LayoutPicture {...face.content} onPaper />
