<script lang="ts">
  import Painted from '../../../print/Painted.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { paintCover } from '../cover/cover';

  const { face }: DesignProps<string> = $props();
</script>

<Painted
  size={face}
  subject={face}
  paint={(context) => paintCover(context, face.width, face.height, face.content)}
/>
