<!-- @component A character's speed and strength, with the sign of its colour between them. -->
<script lang="ts">
  import type { Likeness } from '../../../../engine/labyrinth/print/faces';
  import Icon from '../../../ui/Icon.svelte';
  import Sign from '../cards/Sign.svelte';
  import { STAT_EMBLEMS } from '../looks';

  const { likeness }: { likeness: Likeness } = $props();
</script>

<div>
  <b><Icon name={STAT_EMBLEMS.speed} />{likeness.speed}</b>
  <Sign livery={likeness.owner} colour="var(--colour)" />
  <b><Icon name={STAT_EMBLEMS.strength} />{likeness.strength}</b>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-around;
    height: 11pt;
    background: #f6ebd0;
    color: var(--ink);
    font-size: 7.5pt;
  }

  b {
    display: flex;
    align-items: center;
    gap: 1pt;
    font: 700 11pt/1 var(--plain);
    font-variant-numeric: lining-nums;
  }

  b :global(.icon) {
    font-size: 8.5pt;
  }

  :global([data-ink='low']) div {
    background: none;
  }
</style>
