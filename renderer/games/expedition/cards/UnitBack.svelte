<!-- @component The printed back of a unit that has nothing to buy. -->
<script lang="ts">
  import type { UnitKind } from '../../../../engine/expedition/content/unit-cards';
  import type { Track } from '../../../../engine/expedition/print/pieces/tracks';
  import CardBack from '../../../cards/CardBack.svelte';
  import type { UnitLook } from '../looks';
  import { KIND_NAMES } from '../wording';
  import Tracks from './Tracks.svelte';

  interface Props {
    kind: UnitKind;
    look: UnitLook;
    tracks: Track[];
    imprint: string;
  }

  const { kind, look, tracks, imprint }: Props = $props();
</script>

<CardBack
  size="tarot"
  colour={look.colour}
  emblem={look.emblem}
  name={KIND_NAMES[kind]}
  imprint={{ text: imprint }}
>
  {#snippet edges()}<Tracks {tracks} />{/snippet}
</CardBack>
