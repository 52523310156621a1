<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { Action } from '../../../../engine/skirmish/actions';
  import { isPause } from '../../../../engine/skirmish/rules/play';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import Corrections from '../../../play/table/Corrections.svelte';
  import RefereeFrame from '../../../play/table/RefereeFrame.svelte';
  import type { Director } from './director.svelte';
  import RefereeBoard from './RefereeBoard.svelte';
  import { REFEREE_TABS, type Refereeing } from './refereeing.svelte';
  import RefereePiece from './RefereePiece.svelte';

  let { director, refereeing = $bindable() }: { director: Director; refereeing: Refereeing } = $props();

  const { controller, sight } = $derived(director);

  /** Without what it needed, which the panel has no room for. */
  const nameOf = (before: typeof sight): string =>
    capitalised(controller.game.prompt(before).replace(/^A D10 for |, which .*|\.$/g, ''));

  function resultOf(_: unknown, action: Action): string {
    if (action.type === 'attacker') return seatName(SEATS[action.side]);
    return capitalised(controller.game.write(action).split(' ')[1]);
  }
</script>

<RefereeFrame tabs={REFEREE_TABS} bind:tab={refereeing.tab} busy={controller.busy}>
  {#if refereeing.tab === 'rolls'}
    <p class="muted">Correct a roll, and the game goes back to that moment. Latest first:</p>
    <Corrections {controller} {nameOf} {resultOf} />
  {:else if sight.turn === 0 || !isPause(sight)}
    <p class="muted">
      Pieces and squares can be changed once {sight.turn === 0 ? 'the set-up' : 'the action under way'} is over.
      A roll can be corrected at any time.
    </p>
  {:else if refereeing.tab === 'pieces'}
    <RefereePiece {director} bind:piece={refereeing.piece} />
  {:else}
    <RefereeBoard {director} cell={refereeing.cell} />
  {/if}
</RefereeFrame>
