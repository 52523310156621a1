<script lang="ts">
  import { cellNamed } from '../../../../engine/core/grid';
  import type { MapContent } from '../../../../engine/generated/expedition';
  import Board from '../../../board/Board.svelte';
  import { expeditionTerrain } from '../chart/terrain';
  import { TOKEN_LOOKS } from '../looks';

  const { map }: { map: MapContent } = $props();

  const terrain = $derived(expeditionTerrain(map));
  const markers = $derived(
    (map.tokens ?? []).map(({ at, kind }) => ({ cell: cellNamed(terrain.grid, at), ...TOKEN_LOOKS[kind] })),
  );
</script>

{#key terrain}
  <Board {terrain} scene={{ pieces: [], markers, highlights: [] }} reducedMotion label="The map {map.name}" />
{/key}
