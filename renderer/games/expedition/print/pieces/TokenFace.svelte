<script lang="ts">
  import type { Token } from '../../../../../engine/expedition/print/pieces/faces';
  import Disc from '../../../../print/pieces/Disc.svelte';
  import type { DesignProps } from '../../../../print/print-module';
  import { tokenLook } from './token-looks';

  const { face, bleed }: DesignProps<Token> = $props();
</script>

<Disc look={tokenLook(face.content)} {bleed} />
