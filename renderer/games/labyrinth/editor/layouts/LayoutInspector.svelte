<script lang="ts">
  import { partsOf } from '../../../../../engine/labyrinth/editing/layouts/parts';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { LIVERIES, liveryOf } from '../../looks';
  import type { Builder } from './builder.svelte';
  import CapacityPanel from './CapacityPanel.svelte';

  const { builder }: { builder: Builder } = $props();

  const { index, path, layout, chosen, seats } = $derived(builder);
  const lines = $derived(partsOf(layout).filter(({ field }) => field === 'lines'));
</script>

<FieldGroup title="Layout"><NameField list="layouts" {index} /></FieldGroup>
<CapacityPanel {builder} />

{#if chosen}
  {const at = $derived(path + chosen.path)}
  <FieldGroup title={builder.nameOf(chosen)}>
    <FieldGroup columns={3}>
      {#if chosen.field === 'places'}<NumberField path="{at}/capacity" label="Capacity" narrow />{/if}
      {#if chosen.field === 'lines'}<NumberField path="{at}/length" label="Length" narrow />{/if}
      <NumberField path="{at}/x" label="Column" narrow />
      <NumberField path="{at}/y" label="Row" narrow />
      {#if chosen.field !== 'hole'}<NumberField path="{at}/level" label="Level" narrow />{/if}
      {#if chosen.field === 'lines'}
        <div class="wide"><ChoiceField path="{at}/runs" label="Runs" /></div>
      {:else if chosen.field === 'places'}
        <div class="wide beside"><CheckField path="{at}/objectsOnly" label="Objects only" /></div>
      {/if}
    </FieldGroup>
    {#if chosen.field === 'hole'}<p class="muted">It belongs to no room. The Grail lies here.</p>{/if}
    <ProblemNotes paths={builder.editor.problems.within(at).map((problem) => problem.path)} />
    <button class="button small" onclick={() => builder.remove(chosen)}>
      <Icon name="trash-can" />Remove it
    </button>
  </FieldGroup>
{/if}

<section aria-label="Seats">
  <h3 class="caption">Seats, in turn order</h3>
  {#each lines as line, seat (seat)}
    {const look = $derived(LIVERIES[liveryOf(seats[seat])])}
    <div class="seat">
      <button class="tool name" onclick={() => builder.editor.place.goTo(path + line.path)}>
        <span style:color={look.bright}><Icon name={look.sign} /></span>{seats[seat]?.name ?? 'Nobody'}
      </button>
      {#each [-1, 1] as way (way)}
        <button
          class="tool"
          aria-label="Seat line {seat + 1} {way < 0 ? 'earlier' : 'later'}"
          disabled={!lines[seat + way]}
          onclick={() => builder.reseat(line, seat + way)}
        >
          {way < 0 ? '↑' : '↓'}
        </button>
      {/each}
    </div>
  {/each}
  <ProblemNotes paths={[path, `${path}/lines`, `${path}/places`]} />
</section>
<FieldGroup title="More" folded>
  <IdField list="layouts" {index} hint="How other episodes know it. References follow a change." />
</FieldGroup>

<style>
  .wide {
    grid-column: span 2;
  }

  .beside {
    align-self: end;
    padding-bottom: 0.4rem;
  }

  .seat {
    display: flex;
  }

  .seat .tool {
    height: 1.6rem;
  }

  .name {
    flex: 1;
    justify-content: start;
    color: var(--text);
  }

  p {
    font-size: 0.88rem;
  }
</style>
