<!-- @component Measures every card of the draft as it would be printed. -->
<script lang="ts">
  import type { Thing } from '../../../engine/editing/authoring';
  import { useEditor } from '../context';
  import FitChecker from './FitChecker.svelte';

  const editor = useEditor();
  const { PrintedCard, authoring } = editor.module;

  /** Art takes the same room as an emblem, so neither need be fetched. */
  const withoutArt = (thing: Thing): Thing => ({ ...thing, art: undefined, emblem: undefined }) as Thing;
</script>

<!-- The title is at the foot of every card, so a new one has them all measured again. -->
{#key editor.episode.title}
  <FitChecker lists={authoring.sheets.map(({ list }) => list)}>
    {#snippet card(list, thing)}<PrintedCard {list} thing={withoutArt(thing)} />{/snippet}
  </FitChecker>
{/key}
