<script lang="ts">
  import { count } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { LabyrinthEpisode, Scenario } from '../../../../../engine/generated/labyrinth';
  import { scenariosOf } from '../../../../../engine/labyrinth/content/shelves';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/EmptyState.svelte';
  import ThingList from '../../../../editor/ThingList.svelte';
  import Workbench from '../../../../editor/Workbench.svelte';
  import { find } from '../shelves';
  import ScenarioForm from './ScenarioForm.svelte';

  const editor = useEditor<LabyrinthEpisode>();
  const { place, things } = editor;

  const index = $derived(place.indexIn('scenarios'));
  const { layouts } = $derived(editor.episode);

  /** Once there is a scenario the layouts imply none, so the first step is to write out all that they did. */
  function begin(): void {
    if (layouts.length === 0) things.add('scenarios');
    else editor.set('new scenario', '/scenarios', scenariosOf(editor.episode));
    void place.goTo('/scenarios/0/name');
  }

  function detail({ layout }: Scenario): string {
    const found = find(editor, 'layouts', layout)?.content;
    return found ? `${count(found.lines.length, 'seat')}, ${nameOf(found)}` : 'No layout';
  }
</script>

<Workbench>
  {#snippet left()}
    <ThingList list="scenarios" {detail} onadd={index < 0 ? begin : undefined} />
  {/snippet}
  {#if index >= 0}
    <ScenarioForm {index} />
  {:else}
    <EmptyState
      emblem="direction-signs"
      title="For now, each layout is a scenario"
      text="Players choose its rooms and their teams. Write scenarios to settle some of that, tell a story, or bend the rules for one game."
    >
      <button class="button primary" onclick={begin}>
        {layouts.length > 1
          ? `Write a scenario for each of the ${layouts.length} layouts`
          : 'Write a scenario'}
      </button>
    </EmptyState>
  {/if}
</Workbench>
