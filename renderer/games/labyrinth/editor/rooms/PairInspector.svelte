<script lang="ts">
  import { TWIN_FIELDS, TWINS } from '../../../../../engine/labyrinth/content/catalogue';
  import { signProblems } from '../../../../../engine/labyrinth/checks/signs';
  import { planOf, withPlan } from '../../../../../engine/labyrinth/editing/rooms/spread';
  import SelectionPanel from '../../../../editor/canvas/SelectionPanel.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import RoomChecklist from './RoomChecklist.svelte';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const { easel, selection, editor, index, path, pair } = $derived(studio);
  /** Those whose plan or mist was written by hand, with a slip. */
  const untidy = $derived(
    TWINS.filter(
      (twin) =>
        signProblems(pair[TWIN_FIELDS[twin]].plan, '', '').length > 0 ||
        editor.problems.within(`${studio.pathOf(twin)}/mist`).length > 0,
    ),
  );

  function tidy(): void {
    const rooms = untidy.map((twin) => [
      TWIN_FIELDS[twin],
      withPlan(pair[TWIN_FIELDS[twin]], planOf(pair, twin)),
    ]);
    easel.write('tidying', { ...pair, ...Object.fromEntries(rooms) });
  }
</script>

{#if easel.tool.id === 'select'}<SelectionPanel {selection} />{/if}
<FieldGroup title="Pair">
  <div class="row">
    <NameField list="pairs" {index} />
    <NumberField path="{path}/number" label="Number" narrow />
  </div>
  <ProblemNotes paths={[`${path}/number`]} />
</FieldGroup>
{#if untidy.length > 0}
  <p class="muted">The file has signs that cannot be read. They are shown as open floor.</p>
  <button class="button small" onclick={tidy}>Keep it as it is shown</button>
{/if}
<RoomChecklist {studio} />
<FieldGroup title="More" folded>
  {#each TWINS as twin (twin)}
    <TextField path="{studio.pathOf(twin)}/name" label="Name of the {twin} room" placeholder={pair.name} />
  {/each}
  <IdField list="pairs" {index} hint="How other episodes know it. References follow a change." />
</FieldGroup>

<style>
  .row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.2rem;
    gap: 0.5rem;
  }
</style>
