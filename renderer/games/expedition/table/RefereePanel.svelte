<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import type { Action } from '../../../../engine/expedition/actions';
  import { DECK_NAMES } from '../../../../engine/expedition/content/decks';
  import { pending } from '../../../../engine/expedition/frames';
  import { TOKEN_KINDS } from '../../../../engine/expedition/rules/tokens';
  import type { State } from '../../../../engine/expedition/state';
  import { unitName } from '../../../../engine/expedition/table';
  import { cardIn } from '../../../../engine/expedition/text/log';
  import Corrections from '../../../play/table/Corrections.svelte';
  import RefereeFrame from '../../../play/table/RefereeFrame.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { TOKEN_LOOKS } from '../looks';
  import type { Director } from './director.svelte';
  import type { Refereeing } from './refereeing.svelte';
  import RefereePiece from './RefereePiece.svelte';

  let { director, refereeing = $bindable() }: { director: Director; refereeing: Refereeing } = $props();

  const { table, view, controller } = $derived(director);
  const dice = $derived(controller.state.actor === 'chance' ? [] : (view.test?.dice ?? view.dice));

  function nameOf({ stack, active, round }: State): string {
    const frame = stack.at(-1);
    if (frame?.kind === 'draw') return `${capitalised(DECK_NAMES[frame.deck])} card`;
    if (frame?.kind === 'test')
      return `${unitName(table, frame.plan.unit)}’s test, ${frame.rerolled ? 'reroll' : `die ${frame.dice.length + 1}`}`;
    return `${active ? unitName(table, active) : `Round ${round}`}, die ${(pending(stack, 'roll')?.rolled ?? 0) + 1}`;
  }

  function resultOf({ stack }: State, action: Action): string {
    if (action.type === 'card') return cardIn(table, pending(stack, 'draw')!.deck, action.card).name;
    return action.type === 'die' ? String(action.value) : '';
  }
</script>

<RefereeFrame tabs={['pieces', 'tokens', 'rolls']} bind:tab={refereeing.tab} busy={controller.busy}>
  {#if refereeing.tab === 'pieces'}
    <RefereePiece {director} bind:refereeing />
  {:else if refereeing.tab === 'tokens'}
    <p class="muted">Pick one, then click a tile.</p>
    {#each [...TOKEN_KINDS, 'none'] as const as kind (kind)}
      <button
        class="tool token"
        aria-pressed={refereeing.token === kind}
        onclick={() => (refereeing.token = kind)}
      >
        <Icon name={kind === 'none' ? 'cancel' : TOKEN_LOOKS[kind].emblem} />
        {kind === 'none' ? 'Remove a token' : capitalised(kind)}
      </button>
    {/each}
  {:else}
    <Stepper label="Round" value={view.round} onchange={(round) => controller.referee(`round ${round}`)} />
    {#each dice as value, index (index)}
      <Stepper
        label="{view.test ? 'Test' : 'Movement'} die {index + 1}"
        {value}
        onchange={(wanted) => controller.referee(`dice ${dice.with(index, wanted).join(' ')}`)}
      />
    {/each}
    <h3 class="caption">Correct a roll</h3>
    <p class="muted">The game goes back to that moment. Latest first:</p>
    <Corrections {controller} {nameOf} {resultOf} />
  {/if}
</RefereeFrame>

<style>
  .token {
    justify-content: start;
    gap: 0.6em;
    font-size: 1.05rem;
  }

  h3 {
    margin-top: 0.4rem;
  }
</style>
