<script lang="ts">
  import type { Faces } from '../../../../engine/skirmish/print/faces';
  import Disc from '../../../print/pieces/Disc.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { tokenLook } from './token-looks';

  const { face, bleed }: DesignProps<Faces['token']> = $props();
</script>

<Disc look={tokenLook(face.content)} {bleed} />
