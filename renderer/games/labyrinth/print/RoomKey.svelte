<script lang="ts">
  import type { Faces } from '../../../../engine/labyrinth/print/faces';
  import type { DesignProps } from '../../../print/print-module';
  import KeyLine from './KeyLine.svelte';

  const { face, ink }: DesignProps<Faces['key']> = $props();
</script>

<ul>
  {#each face.content as entry (entry.term)}<KeyLine {entry} side={34} {ink} />{/each}
</ul>

<style>
  ul {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: 1fr 1fr;
    column-gap: 20pt;
    height: 100%;
    font-size: 9pt;
  }
</style>
