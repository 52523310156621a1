<!-- @component Expedition's table. It joins the parts, and sends clicks and keys to the one that they are for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ExpeditionEvent } from '../../../../engine/expedition/events';
  import { cardNamed } from '../../../../engine/expedition/table';
  import { Bookends } from '../../../play/story/bookends.svelte';
  import Log from '../../../play/table/Log.svelte';
  import ReplayBar from '../../../play/table/ReplayBar.svelte';
  import TableFrame from '../../../play/table/TableFrame.svelte';
  import TableKeys from '../../../play/table/TableKeys.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import UnitSheet from '../cards/UnitSheet.svelte';
  import { unitLook } from '../looks';
  import { occasionOf } from '../wording';
  import { Aiming } from './aiming.svelte';
  import Chart from './Chart.svelte';
  import Decks from './Decks.svelte';
  import { type Controller, Director } from './director.svelte';
  import Enemies from './Enemies.svelte';
  import Epilogue from './Epilogue.svelte';
  import { logStyle } from './log-style';
  import { type Lessons, offersOf } from './offers';
  import Party from './Party.svelte';
  import Prologue from './Prologue.svelte';
  import Prompt from './Prompt.svelte';
  import { Refereeing } from './refereeing.svelte';
  import RefereePanel from './RefereePanel.svelte';
  import Stage from './Stage.svelte';

  const props: { controller: Controller } = $props();

  // A table lives and dies with its controller.
  const live = untrack(() => props.controller);
  const liveDirector = new Director(live);
  const liveAiming = new Aiming(liveDirector);
  const ahead = { director: liveDirector, aiming: liveAiming };
  // The board is drawn from those, and the panels from these.
  const controller = live.headStart.trailing(live);
  const director = live.headStart.trailing(liveDirector);
  const aiming = live.headStart.trailing(liveAiming);
  const bookends = new Bookends(controller);
  const { table } = director;
  let refereeing = $state.raw(new Refereeing(director));
  const lessons: Lessons = $state({ pupil: null });

  let inspected: string | null = $state(null);

  const view = $derived(director.view);
  const offers = $derived(offersOf(director, aiming, lessons));

  $effect(() => {
    if (view.decision?.kind !== 'learn') lessons.pupil = null;
  });

  $effect(() => {
    if (aiming.advised) lessons.pupil = aiming.advised.type === 'learn' ? aiming.advised.unit : null;
  });

  $effect(() => {
    if (controller.refereeing) untrack(() => refereeing.takeUpActive());
  });

  function pick(cell: number): void {
    if (controller.isRunning) controller.skip();
    else if (controller.refereeing) refereeing.pick(cell);
    else aiming.take(cell);
  }

  function drop(piece: string, cell: number): void {
    if (!controller.refereeing) aiming.take(cell);
    else if (cell !== director.cellOfUnit(piece)) refereeing.put(piece, table.board.names[cell]);
  }

  /** While abilities are for sale, the card opens on the table, where they can be bought. */
  function inspect(unit: string): void {
    if (aiming.options.some((option) => option.type === 'learn' && option.unit === unit))
      lessons.pupil = unit;
    else inspected = unit;
  }
</script>

{#if !bookends.coverTable}
  <TableKeys
    {controller}
    {offers}
    onenter={() => aiming.cursor !== null && pick(aiming.cursor)}
    onescape={() => (lessons.pupil = null)}
  />
{/if}

<div inert={bookends.coverTable}>
  <TableFrame
    controller={live}
    title={table.scenario.name}
    subtitle="{occasionOf(table)} · Round {view.round} of {table.rules.roundLimit}"
  >
    {#snippet left()}
      {#if controller.refereeing}
        <RefereePanel {director} bind:refereeing />
      {:else}
        <Party {director} {aiming} oninspect={inspect} />
      {/if}
    {/snippet}
    {#snippet board()}
      <Chart {...ahead} onpick={pick} ondrop={drop} />
      <Stage director={ahead.director} offers={offersOf(ahead.director, ahead.aiming, lessons)} {lessons} />
    {/snippet}
    {#snippet prompt()}
      {#if controller.replayAt === null}
        <Prompt {director} {aiming} {offers} onsummary={bookends.openEpilogue} />
      {:else}
        <ReplayBar {controller} onleave={bookends.openEpilogue} />
      {/if}
    {/snippet}
    {#snippet right()}
      <Enemies {director} oninspect={inspect} />
      <Decks {director} />
      <Log {controller} styleOf={(event: ExpeditionEvent) => logStyle(table, event)} />
    {/snippet}
  </TableFrame>
</div>

{#if bookends.showsPrologue}<Prologue {controller} onbegin={bookends.begin} />{/if}
{#if bookends.showsEpilogue}<Epilogue {director} onclose={bookends.closeEpilogue} />{/if}
{#if inspected}
  {const card = $derived(cardNamed(table, inspected))}
  <Dialog label={card.name} bare onclose={() => (inspected = null)}>
    <UnitSheet
      {card}
      look={unitLook(table, card.id)}
      champion={view.champions.find(({ id }) => id === card.id)}
    />
  </Dialog>
{/if}
