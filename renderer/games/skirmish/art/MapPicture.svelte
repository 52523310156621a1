<!-- @component A whole map, with the spots of its objectives. -->
<script lang="ts">
  import type { MapContent } from '../../../../engine/generated/skirmish';
  import { buildBoard } from '../../../../engine/skirmish/map/board';
  import Drawing from '../../../board/art/Drawing.svelte';
  import { sceneryBeforePlay, terrainOf } from './terrain';

  interface Props {
    map: MapContent;
    /** Which objectives' spots to show. Without them, the map is bare. */
    rules?: Parameters<typeof sceneryBeforePlay>[1];
    /** The id of its episode, for a map with a picture of its own. */
    episode?: string;
    /** A CSS length, or pixels. Without it, it fills its parent and the map is centred. */
    size?: string | number;
  }

  const { map, rules, episode, size }: Props = $props();

  const board = $derived(buildBoard(map));
  const terrain = $derived(terrainOf(rules ? sceneryBeforePlay(board, rules) : { board }, { episode }));
</script>

<Drawing
  bounds={terrain.bounds}
  paint={(context) => terrain.paint(context, terrain.bounds)}
  ready={terrain.ready}
  {size}
  label="Map of {map.name}"
/>
