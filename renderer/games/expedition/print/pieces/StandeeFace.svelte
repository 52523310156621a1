<script lang="ts">
  import { type Faces, STANDEE } from '../../../../../engine/expedition/print/pieces/faces';
  import Standee from '../../../../print/pieces/Standee.svelte';
  import type { DesignProps } from '../../../../print/print-module';
  import { unitPiece } from './token-looks';

  const { face }: DesignProps<Faces['standee']> = $props();

  const { likeness, name, episode, art } = $derived(face.content);
</script>

<Standee look={{ ...unitPiece(likeness), name }} {episode} {art} foot={STANDEE.foot} />
