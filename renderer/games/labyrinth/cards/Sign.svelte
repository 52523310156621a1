<!-- @component The sign that tells one colour from the others, 1em across. -->
<script lang="ts">
  import { LIVERIES, type Livery } from '../looks';

  /** `colour` is by default the livery's own, as it shows on the dark table. */
  const { livery, colour }: { livery: Livery; colour?: string } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <path d={LIVERIES[livery].outline} style:fill={colour ?? LIVERIES[livery].bright} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.125em;
  }
</style>
