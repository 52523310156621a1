<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { nameOf } from '../../../../../engine/editing/things';
  import { mapsInNoScenario, writtenOut } from '../../../../../engine/expedition/editing/campaign';
  import type { ExpeditionEpisode, MapContent, Scenario } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import EmptyState from '../../../../editor/parts/EmptyState.svelte';
  import ThingList from '../../../../editor/parts/ThingList.svelte';
  import Workbench from '../../../../editor/parts/Workbench.svelte';
  import { find } from '../../../../editor/references/find';
  import { notify } from '../../../../shell/messages/notices.svelte';
  import ScenarioForm from './ScenarioForm.svelte';

  const editor = useEditor<ExpeditionEpisode>();
  const { place, things } = editor;

  const index = $derived(place.indexIn('scenarios'));
  const { maps } = $derived(editor.episode);
  const unused = $derived(mapsInNoScenario(editor.episode));

  function add(map?: MapContent): void {
    const added = things.add('scenarios', map && { name: nameOf(map), map: map.id });
    void place.goTo(pointer('/scenarios', added, 'name'));
  }

  /** Once there is a scenario the maps imply none, so the first step is to write out all that they did. */
  function begin(): void {
    if (maps.length === 0) return add();
    editor.set('new scenario', '/scenarios', writtenOut(editor.episode));
    if (maps.length > 1)
      notify(`Each of the ${maps.length} maps now has a scenario. Delete any that you do not want.`);
    void place.goTo('/scenarios/0/name');
  }

  function mapOf({ map }: Scenario): string {
    const found = find(editor, 'maps', map);
    return found ? nameOf(found.content) : 'No map';
  }
</script>

<Workbench>
  {#snippet left()}
    <ThingList list="scenarios" detail={mapOf} onadd={() => (index < 0 ? begin() : add())}>
      {#snippet picture(_, chapter)}<span class="chapter">{chapter + 1}</span>{/snippet}
    </ThingList>
    {#if unused.length > 0}
      <div class="unused">
        <h2 class="caption">Maps in no scenario</h2>
        {#each unused as map, each (each)}
          <button class="tool" aria-label="Add a scenario for {nameOf(map)}" onclick={() => add(map)}>
            <span class="one-line">{nameOf(map)}</span>+
          </button>
        {/each}
      </div>
    {/if}
    <p class="muted">A campaign plays them in this order. Move one with the arrows, or drag it.</p>
  {/snippet}
  {#if index >= 0}
    <ScenarioForm {index} />
  {:else}
    <EmptyState
      emblem="direction-signs"
      title="For now, each map is a scenario"
      text="It is played by the first three champions, against the first opponent of each tier. Write scenarios to choose who takes part, tell a story, or bend the rules for one game."
    >
      <button class="button primary" onclick={begin}>
        {maps.length > 1 ? `Write a scenario for each of the ${maps.length} maps` : 'Write a scenario'}
      </button>
    </EmptyState>
  {/if}
</Workbench>

<style>
  .chapter {
    width: 1.5rem;
    border: 1px solid #8a6f44;
    border-radius: 50%;
    color: var(--brass);
    font-size: 0.9rem;
    font-weight: 700;
    line-height: calc(1.5rem - 2px);
    text-align: center;
  }

  .unused {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-height: 9rem;
    padding: 0.2rem;
    overflow-y: auto;
  }

  .tool {
    justify-content: space-between;
  }

  p {
    padding-inline: 0.3rem;
    font-size: 0.88rem;
  }
</style>
