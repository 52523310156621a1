<!-- @component Skirmish's table. It joins the parts, and sends clicks and keys to the one that they are for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { NONE } from '../../../../engine/skirmish/state';
  import { phasesText } from '../../../../engine/skirmish/text/chapters/battle';
  import { pieceName } from '../../../../engine/skirmish/text/names';
  import { Bookends } from '../../../play/story/bookends.svelte';
  import Log from '../../../play/table/Log.svelte';
  import OfferButton from '../../../play/table/OfferButton.svelte';
  import ReplayBar from '../../../play/table/ReplayBar.svelte';
  import TableFrame from '../../../play/table/TableFrame.svelte';
  import TableKeys from '../../../play/table/TableKeys.svelte';
  import TablePrompt from '../../../play/table/TablePrompt.svelte';
  import { offerCommands } from '../../../shell/commands/commands.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CharacterCard from '../cards/CharacterCard.svelte';
  import { SIDE_LOOKS } from '../looks';
  import { Aiming } from './aiming.svelte';
  import { type Controller, Director } from './director.svelte';
  import Epilogue from './Epilogue.svelte';
  import Field from './Field.svelte';
  import Inspector from './Inspector.svelte';
  import { subjectOf } from './intents';
  import { logStyle } from './log-style';
  import Objectives from './Objectives.svelte';
  import OrdersDialog from './OrdersDialog.svelte';
  import { statsOf } from './pieces';
  import Prologue from './Prologue.svelte';
  import { progressOf, sideInPrompt, textOf, whoOf } from './prompts';
  import { Refereeing } from './refereeing.svelte';
  import RefereePanel from './RefereePanel.svelte';
  import Rolls from './Rolls.svelte';
  import { pieceInFocus } from './scene';
  import SidePanel from './SidePanel.svelte';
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
  let inspected = $state(NONE);
  /** The seat whose standing orders are open. */
  let givesOrders: string | null = $state(null);

  const { sight, play } = $derived(director);
  const { offers } = $derived(aiming);
  const isLive = $derived(!controller.refereeing && controller.replayAt === null);
  const takesOrders = $derived(isLive && !controller.bots.playAlone && !controller.tutor?.isLeading);
  const inTurn = $derived(sight.active?.piece ?? subjectOf(play));

  offerCommands(() => [
    {
      id: 'next-character',
      menu: 'game',
      group: 'hints',
      label: 'Point at the next character',
      shortcut: 'N',
      run: () => aiming.pointAtNext(),
    },
    {
      id: 'inspect',
      menu: 'game',
      group: 'hints',
      label: 'Show the character’s card',
      shortcut: 'I',
      run: () =>
        (inspected = [pieceInFocus(director, aiming), inTurn].find((piece) => piece !== NONE) ?? NONE),
    },
    {
      id: 'orders',
      menu: 'game',
      group: 'ways',
      label: 'Standing orders…',

      shortcut: 'O',
      enabled: takesOrders,
      run: () => (givesOrders = controller.game.actor(sight) ?? SEATS[0]),
    },
  ]);

  function pick(cell: number): void {
    if (controller.isRunning) controller.skip();
    else if (controller.refereeing) refereeing.pick(cell);
    else aiming.take(cell);
  }

  function drop(piece: number, cell: number): void {
    if (cell === sight.pieces[piece].at) return;
    if (controller.refereeing) refereeing.put(piece, cell);
    else aiming.take(cell);
  }

  /** The gold facing has an arrow for its own key, and answers Enter too. */
  function confirm(): void {
    const facing = aiming.frame?.kind === 'facing' && offers.find(({ primary }) => primary);
    if (facing) facing.take();
    else if (aiming.cursor !== null) pick(aiming.cursor);
  }
</script>

{#if !bookends.coverTable}<TableKeys
    {controller}
    {offers}
    onenter={confirm}
    onescape={() => aiming.backOut()}
  />{/if}

<div inert={bookends.coverTable}>
  <TableFrame
    controller={live}
    title={table.scenario.name}
    subtitle={progressOf(director)}
    tip={sight.turn > 0 ? phasesText(table.rules) : undefined}
  >
    {#snippet left()}
      {#if controller.refereeing}<RefereePanel {director} bind:refereeing />{:else}
        <Objectives {director} />
        {#each SEATS as seat, side (seat)}
          <SidePanel
            {director}
            {aiming}
            {side}
            onorders={takesOrders && !controller.bots.levelOf(seat) ? () => (givesOrders = seat) : undefined}
            oninspect={(piece) => (inspected = piece)}
          />
        {/each}
      {/if}
    {/snippet}
    {#snippet board()}
      <Field {...ahead} {refereeing} onpick={pick} ondrop={drop} />
      <Stage {director} {aiming} />
    {/snippet}
    {#snippet prompt()}
      {#if controller.replayAt === null}
        <TablePrompt
          {controller}
          isWaiting={false}
          onsummary={bookends.openEpilogue}
          who={whoOf(director, aiming)}
          text={textOf(director, aiming)}
          colour={SIDE_LOOKS[sideInPrompt(director)]?.bright}
        >
          {#each offers as offer, index (index)}
            {#if offer.place === 'prompt'}<OfferButton {offer} among={offers} />{/if}
          {/each}
        </TablePrompt>
      {:else}
        <ReplayBar {controller} onleave={bookends.openEpilogue} />
      {/if}
    {/snippet}
    {#snippet right()}
      <Inspector {director} {offers} piece={inTurn} oninspect={() => (inspected = inTurn)} />
      <Rolls {director} />
      <Log {controller} styleOf={logStyle} />
    {/snippet}
  </TableFrame>
</div>

{#if bookends.showsPrologue}<Prologue {controller} onbegin={bookends.begin} />{/if}
{#if bookends.showsEpilogue}<Epilogue {director} onclose={bookends.closeEpilogue} />{/if}
{#if givesOrders}<OrdersDialog {controller} first={givesOrders} onclose={() => (givesOrders = null)} />{/if}
{#if inspected !== NONE}
  {const { character, side } = $derived(table.members[inspected])}
  <Dialog label={pieceName(table, inspected)} bare onclose={() => (inspected = NONE)}>
    <CharacterCard
      episode={table.episode}
      {character}
      livery={SEATS[side]}
      stats={statsOf(play, inspected)}
    />
  </Dialog>
{/if}
