<script lang="ts">
  import { type Faces, STANDEE } from '../../../../engine/labyrinth/print/faces';
  import Standee from '../../../print/pieces/Standee.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { DEFAULT_EMBLEMS, LIVERIES } from '../looks';
  import Numbers from './Numbers.svelte';

  const { face }: DesignProps<Faces['standee']> = $props();

  const { name, owner, emblem = DEFAULT_EMBLEMS.character, episode, art } = $derived(face.content);
</script>

<Standee look={{ colour: LIVERIES[owner].colour, emblem, name }} {episode} {art} foot={STANDEE.foot}>
  <Numbers likeness={face.content} />
</Standee>
