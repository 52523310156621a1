<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import FitChecker from '../../../../editor/cards/FitChecker.svelte';
  import { useEditor } from '../../../../editor/context';
  import PrintedCard from './PrintedCard.svelte';

  const editor = useEditor();

  /** Art takes the same room as an emblem, so neither need be fetched. */
  const withoutArt = (thing: Thing): Thing => ({ ...thing, art: undefined, emblem: undefined }) as Thing;
</script>

<!-- The title is at the foot of every card, so a new one has them all measured again. -->
{#key editor.episode.title}
  <FitChecker lists={['champions', 'opponents', 'challenges', 'events']}>
    {#snippet card(list, thing)}<PrintedCard {list} thing={withoutArt(thing)} />{/snippet}
  </FitChecker>
{/key}
