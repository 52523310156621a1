<!-- @component The key to the map: its landmarks, the tokens and the lights. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { Table } from '../../../../engine/expedition/table';
  import type { TokenKind } from '../../../../engine/generated/expedition';
  import { drawHighlight } from '../../../board/art/lights';
  import { drawMarker } from '../../../board/art/tokens';
  import { centreOf } from '../../../board/layout';
  import type { Terrain } from '../../../board/scene';
  import type { KeyEntry } from '../../../play/chart/key-entries';
  import KeyDialog from '../../../play/chart/KeyDialog.svelte';
  import { TOKEN_LOOKS } from '../looks';
  import { landmarksOf, LIGHTS } from './map-key';
  import { tokenText } from './tile-notes';

  const { table, terrain, onclose }: { table: Table; terrain: Terrain; onclose: () => void } = $props();

  const landmarks = $derived(
    landmarksOf(table).map((each): KeyEntry => ({
      ...each,
      paint: (context, area) => terrain.paint(context, area),
    })),
  );
  const tokens = $derived(
    Object.entries(TOKEN_LOOKS).map(([token, look]): KeyEntry => ({
      name: capitalised(token),
      text: tokenText(table, token as TokenKind),
      spot: { x: 0, y: 0 },
      paint(context) {
        context.scale(1.7, 1.7);
        drawMarker(context, { cell: 0, ...look });
      },
    })),
  );
  const lights = $derived(
    LIGHTS.map(({ tone, ...words }): KeyEntry => ({
      ...words,
      spot: centreOf(terrain.grid, 0),
      paint: (context) => drawHighlight(context, terrain.grid, { cell: 0, tone }),
    })),
  );
</script>

<KeyDialog
  columns={[
    { title: 'On the map', entries: landmarks },
    { title: 'Tokens', entries: tokens },
    { title: 'Lit tiles', entries: lights },
  ]}
  emblems={Object.values(TOKEN_LOOKS).map(({ emblem }) => emblem)}
  {onclose}
/>
