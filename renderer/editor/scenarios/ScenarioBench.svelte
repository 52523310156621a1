<!-- @component The section of scenarios, for a game in which each board is one until its author writes some. -->
<script lang="ts" generics="Scenario extends Thing">
  import type { Snippet } from 'svelte';
  import type { Thing } from '../../../engine/editing/authoring';
  import { useEditor } from '../context';
  import EmptyState from '../parts/EmptyState.svelte';
  import ThingList from '../parts/ThingList.svelte';
  import Workbench from '../parts/Workbench.svelte';

  interface Props {
    /** What the game calls a board. */
    board: string;
    /** The scenarios that the boards imply while there is none. */
    implied: readonly Scenario[];
    /** What writing some is good for. */
    about: string;
    detail: (scenario: Scenario) => string;
    form: Snippet<[index: number]>;
  }

  const { board, implied, about, detail, form }: Props = $props();

  const editor = useEditor();
  const { place, things } = editor;

  const index = $derived(place.indexIn('scenarios'));

  /** Once there is a scenario the boards imply none, so the first step is to write out all that they did. */
  function begin(): void {
    if (implied.length === 0) things.add('scenarios');
    else editor.set('new scenario', '/scenarios', implied);
    void place.goTo('/scenarios/0/name');
  }
</script>

<Workbench>
  {#snippet left()}
    <ThingList list="scenarios" {detail} onadd={index < 0 ? begin : undefined} />
  {/snippet}
  {#if index >= 0}
    {@render form(index)}
  {:else}
    <EmptyState emblem="direction-signs" title="For now, each {board} is a scenario" text={about}>
      <button class="button primary" onclick={begin}>
        {implied.length > 1
          ? `Write a scenario for each of the ${implied.length} ${board}s`
          : 'Write a scenario'}
      </button>
    </EmptyState>
  {/if}
</Workbench>
