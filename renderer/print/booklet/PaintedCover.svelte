<!-- @component The painting that a game makes from an episode's id, for its cover. -->
<script lang="ts">
  import { usePrintModule } from '../context';
  import Painted from '../Painted.svelte';
  import type { DesignProps } from '../print-module';

  const { face }: DesignProps<string> = $props();
  const { paintCover } = usePrintModule().booklet;
</script>

<Painted
  size={face}
  subject={face}
  paint={(context) => paintCover!(context, face.width, face.height, face.content)}
/>
