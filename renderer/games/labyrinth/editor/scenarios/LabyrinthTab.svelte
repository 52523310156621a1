<!-- @component Where a scenario is played: its layout, its rooms, and what has a fixed place. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { count } from '../../../../../engine/core/words';
  import type { LabyrinthEpisode } from '../../../../../engine/generated/labyrinth';
  import { capacityOf, tokensToHide } from '../../../../../engine/labyrinth/editing/layouts/capacity';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import ReferenceField from '../../../../editor/references/ReferenceField.svelte';
  import LayoutDiagram from '../layouts/LayoutDiagram.svelte';
  import Picks from '../Picks.svelte';
  import Fixtures from './Fixtures.svelte';
  import type { OpenScenario } from './open-scenario';

  const { index, path, scenario, layout, seats }: OpenScenario = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const ownIndex = $derived(layout ? editor.episode.layouts.indexOf(layout) : -1);
  const fixed = $derived(scenario.fixtures?.filter(({ pair }) => pair).length ?? 0);
  const wanted = $derived(layout && Math.max(0, Math.ceil((layout.places.length - fixed) / 2)));
</script>

<FormColumn>
  <div class="row">
    <NameField list="scenarios" {index} />
    <NumberField path="{path}/timer" label="Minutes a turn" fallback="No timer" narrow />
  </div>
  <ProblemNotes paths={[path, `${path}/timer`]} />
  <Picks
    path="{path}/pairs"
    shelves={['pairs']}
    title="Rooms"
    add="Add a pair"
    {wanted}
    usual="None is settled, so the way to play picks them all."
  />
  <Fixtures path="{path}/fixtures" places={layout?.places.length ?? 0} />
  <FieldGroup title="More" folded>
    <IdField list="scenarios" {index} hint="How saved games and the command line know it." />
  </FieldGroup>
</FormColumn>
<div class="layout">
  <div class="choice">
    <ReferenceField path="{path}/layout" label="Layout" shelves={['layouts']} />
    {#if ownIndex >= 0}
      <button class="button small" onclick={() => editor.place.show(pointer('/layouts', ownIndex))}>
        Edit the layout
      </button>
    {/if}
  </div>
  {#if layout}
    <figure>
      <div><LayoutDiagram {layout} {seats} /></div>
      <figcaption class="muted">
        {count(seats.length, 'seat')} hide {count(tokensToHide(editor.episode, layout, scenario), 'token')} in rooms
        that hold {capacityOf(layout)}.
      </figcaption>
    </figure>
  {/if}
</div>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    gap: 0.5rem;
  }

  .layout,
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.55rem;
    padding: 0.7rem 1rem 0.7rem 0.3rem;
  }

  .choice {
    display: grid;
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5rem;
  }

  .choice .button {
    margin-top: 1.3rem;
  }

  figure {
    grid-template-rows: minmax(0, 1fr) auto;
    padding: 1rem 1rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.55rem;
    background: #17110c;
    text-align: center;
  }
</style>
