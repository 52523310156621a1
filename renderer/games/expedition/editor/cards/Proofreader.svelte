<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import FitChecker from '../../../../editor/cards/FitChecker.svelte';
  import PrintedCard from './PrintedCard.svelte';

  /** Art takes the same room as an emblem, so neither need be fetched. */
  const withoutArt = (thing: Thing): Thing => ({ ...thing, art: undefined, emblem: undefined }) as Thing;
</script>

<FitChecker lists={['champions', 'opponents', 'challenges', 'events']}>
  {#snippet card(list, thing)}<PrintedCard {list} thing={withoutArt(thing)} />{/snippet}
</FitChecker>
