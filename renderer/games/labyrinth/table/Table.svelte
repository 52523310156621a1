<!-- @component Labyrinth's table. It joins the parts, and sends clicks and keys to the one that they are for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { LabyrinthEvent } from '../../../../engine/labyrinth/events';
  import { type Fight, fightOf } from '../../../../engine/labyrinth/queries/fights';
  import { Bookends } from '../../../play/story/bookends.svelte';
  import Log from '../../../play/table/Log.svelte';
  import ReplayBar from '../../../play/table/ReplayBar.svelte';
  import TableFrame from '../../../play/table/TableFrame.svelte';
  import TableKeys from '../../../play/table/TableKeys.svelte';
  import { offerCommands } from '../../../shell/commands/commands.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TokenCard from '../cards/TokenCard.svelte';
  import Mustering from '../setup/Mustering.svelte';
  import { isPick } from '../setup/stages';
  import { Aiming } from './aiming.svelte';
  import { type Controller, Director } from './director.svelte';
  import Draws from './Draws.svelte';
  import Epilogue from './Epilogue.svelte';
  import { Hiding } from './hiding.svelte';
  import Inspector from './Inspector.svelte';
  import { fightFor } from './intent-words';
  import { logStyle } from './log-style';
  import Maze from './Maze.svelte';
  import { offersOf } from './offers';
  import type { Inspected } from './pieces';
  import Prologue from './Prologue.svelte';
  import Prompt from './Prompt.svelte';
  import { progressOf, textOf } from './prompts';
  import { Refereeing } from './refereeing.svelte';
  import RefereePanel from './RefereePanel.svelte';
  import Reserve from './Reserve.svelte';
  import SeatPanel from './SeatPanel.svelte';
  import Stage from './Stage.svelte';

  const props: { controller: Controller } = $props();

  // A table lives and dies with its controller.
  const live = untrack(() => props.controller);
  const liveDirector = new Director(live);
  const liveAiming = new Aiming(liveDirector);
  const ahead = { director: liveDirector, aiming: liveAiming, hiding: new Hiding(liveDirector, liveAiming) };
  // The board is drawn from those, and the panels from these.
  const controller = live.headStart.trailing(live);
  const director = live.headStart.trailing(liveDirector);
  const aiming = live.headStart.trailing(liveAiming);
  const hiding = live.headStart.trailing(ahead.hiding);
  const bookends = new Bookends(controller);
  const { table } = director;

  let refereeing = $state.raw(new Refereeing(director));
  let inspected: Inspected | null = $state.raw(null);

  const { sight } = $derived(director);
  const offers = $derived(offersOf(director, aiming));
  const fight = $derived(fightOn(director, aiming));

  offerCommands(() => [
    {
      id: 'next-character',
      menu: 'game',
      group: 'hints',
      label: 'Choose the next character',
      shortcut: 'N',
      enabled: aiming.able.length > 0,
      run: () => aiming.selectNext(),
    },
  ]);

  function fightOn({ verdict, sight, play }: Director, { previewed }: Aiming): Fight | undefined {
    return verdict?.fight ?? (sight.combat ? fightOf(play) : previewed && fightFor(play, previewed));
  }

  function pick(cell: number): void {
    if (controller.isRunning) controller.skip();
    else if (controller.refereeing) refereeing.pick(cell);
    else if (!hiding.hideAt(cell)) aiming.take(cell);
  }

  function carry(piece: number): void {
    if (controller.refereeing) refereeing.takeUp(sight.tokens[piece]);
    else if (aiming.selected?.index !== piece) aiming.select(sight.tokens[piece]);
  }

  function drop(piece: number, cell: number): void {
    if (cell === sight.tokens[piece].at) return;
    if (controller.refereeing) refereeing.put(cell);
    else aiming.take(cell);
  }
</script>

{#if !bookends.coverTable}
  <TableKeys
    {controller}
    {offers}
    onenter={() => aiming.cursor !== null && pick(aiming.cursor)}
    onescape={() => aiming.backOut()}
  />
{/if}

<div inert={bookends.coverTable}>
  <TableFrame controller={live} title={table.scenario.name} subtitle={progressOf(director)}>
    {#snippet left()}
      {#if controller.refereeing}<RefereePanel {director} bind:refereeing />{:else}
        {#each table.seats as { id }, seat (id)}
          <SeatPanel {director} {aiming} {seat} oninspect={(card) => (inspected = card)} />
        {/each}
      {/if}
    {/snippet}
    {#snippet board()}
      <Maze
        {...ahead}
        fight={fightOn(ahead.director, ahead.aiming)}
        {refereeing}
        onpick={pick}
        oncarry={carry}
        ondrop={drop}
      />
      {#if sight.stack.some(isPick) && !controller.refereeing}<Mustering {controller} />{/if}
      {#if !controller.refereeing}<Stage
          {director}
          {offers}
          {fight}
          question={textOf(director, aiming, hiding)}
          subject={aiming.menu?.[0].token.at}
        />{/if}
      {#if controller.isAsking && !aiming.frame}<Draws {director} options={aiming.options} />{/if}
    {/snippet}
    {#snippet prompt()}
      {#if controller.replayAt === null}
        <Prompt {director} {aiming} {hiding} {offers} {fight} onsummary={bookends.openEpilogue} />
      {:else}
        <ReplayBar {controller} onleave={bookends.openEpilogue} />
      {/if}
    {/snippet}
    {#snippet right()}
      {#if sight.round === 0 && hiding.reserve.length > 0}
        <Reserve {director} {hiding} />
      {:else if sight.round > 0}
        <Inspector {director} {aiming} {offers} oninspect={(card) => (inspected = card)} />
      {/if}
      <Log {controller} styleOf={(event: LabyrinthEvent) => logStyle(table, event)} />
    {/snippet}
  </TableFrame>
</div>

{#if bookends.showsPrologue}<Prologue {controller} onbegin={bookends.begin} />{/if}
{#if bookends.showsEpilogue}<Epilogue {director} onclose={bookends.closeEpilogue} />{/if}
{#if inspected}
  <Dialog label={inspected.card.name} bare onclose={() => (inspected = null)}>
    <TokenCard {...inspected} />
  </Dialog>
{/if}
