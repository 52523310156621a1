<script lang="ts">
  import { cellNamed } from '../../../../engine/core/grid';
  import type { MapContent } from '../../../../engine/generated/expedition';
  import Board from '../../../board/Board.svelte';
  import { expeditionTerrain } from '../art/terrain';
  import { terrainOf } from '../art/terrain-of';
  import { TOKEN_LOOKS } from '../looks';

  /** `owner` is the id of the episode that holds the map's picture. Without it, the map is drawn as a chart. */
  const { map, owner }: { map: MapContent; owner?: string } = $props();

  const terrain = $derived(owner === undefined ? expeditionTerrain(map) : terrainOf(map, owner));
  const markers = $derived(
    (map.tokens ?? []).map(({ at, kind }) => ({ cell: cellNamed(terrain.grid, at), ...TOKEN_LOOKS[kind] })),
  );
</script>

{#key terrain}
  <Board {terrain} scene={{ pieces: [], markers, highlights: [] }} reducedMotion label="The map {map.name}" />
{/key}
