<!-- @component A stat as an emblem and a number, explained on pointing. -->
<script lang="ts">
  import { capitalised, signed } from '../../../../engine/core/words';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { STAT_EMBLEMS } from '../looks';

  const { stat, value }: { stat: keyof typeof STAT_EMBLEMS; value: number } = $props();

  const MEANINGS = {
    skill: 'Added to the two dice of every test.',
    damage: 'The health that a blow takes.',
    rating: 'The total that a champion needs to hit it, or to hold it off in a settlement.',
    dice: 'It takes a step with each. A minion’s always shows 1.',
  };
</script>

<span
  class="figure"
  role="img"
  aria-label="{stat} {value}"
  {@attach tooltip({ title: capitalised(stat), lines: [MEANINGS[stat]] })}
>
  <span class="muted"><Icon name={STAT_EMBLEMS[stat]} /></span>
  <b>{stat === 'skill' ? signed(value) : value}</b>
</span>

<style>
  .figure {
    position: relative;
    display: inline-flex;
    gap: 0.2em;
    white-space: nowrap;
  }
</style>
