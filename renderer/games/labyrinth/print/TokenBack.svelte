<!-- @component It shows only the colour. It has no frame, which would betray a back that is printed a little off. -->
<script lang="ts">
  import Chit from '../../../print/pieces/Chit.svelte';
  import type { DesignProps } from '../../../print/print-module';
  import { LIVERIES, type Livery } from '../looks';

  const { face }: DesignProps<Livery> = $props();
</script>

<Chit colour={LIVERIES[face.content].colour}>
  <svg viewBox="-30 -30 60 60" aria-hidden="true">
    <circle r="15" pathLength="4" />
    <circle r="19.5" pathLength="4" transform="rotate(45)" />
    <path d={LIVERIES[face.content].outline} />
  </svg>
</Chit>

<style>
  svg {
    display: block;
    fill: currentColor;
  }

  circle {
    fill: none;
    stroke: var(--trim);
    stroke-dasharray: 0.8 0.2;
    stroke-width: 1.2;
  }
</style>
