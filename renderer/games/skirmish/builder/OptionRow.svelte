<!-- @component One option. A click takes it or puts it back, and pointing at it shows what it would do. -->
<script lang="ts">
  import { capitalised, count } from '../../../../engine/core/words';
  import { isOptional } from '../../../../engine/skirmish/building/outfitting';
  import { describing } from '../../../ui/describing';
  import Icon from '../../../ui/Icon.svelte';
  import { SUIT_COLOURS, TABLE_LOOKS } from '../looks';
  import type { Bench } from './bench.svelte';
  import type { Offer } from './offers';

  const { bench, offer, isTabStop }: { bench: Bench; offer: Offer; isTabStop: boolean } = $props();

  const { table, row, taken, bar, idle, extra } = $derived(offer);
  const part = $derived({ table, id: row.id, nth: bench.arm });
  const isTaken = $derived(taken.length > 0);
  const isBarred = $derived(!isTaken && bar !== null);
  const refusal = $derived(isBarred || offer.isOutOfReach ? bar : null);
  const excess = $derived(isTaken || extra <= 0 ? 0 : extra - bench.pointsLeft);
  const caution = $derived(
    idle ? `It ${idle}` : excess > 0 ? `${count(excess, 'point')} over the limit` : null,
  );

  function toggle(): void {
    if (isTaken && isOptional(table)) bench.drop(taken.at(-1)!);
    else if (!isTaken && !isBarred) bench.take(part);
  }

  const look = (): void => bench.look(isTaken || isBarred ? null : part);
  const lookAway = (): void => bench.look(null);
</script>

<li>
  <button
    class={['option', 'panel', { barred: isBarred }]}
    tabindex={isTabStop ? 0 : -1}
    aria-pressed={isTaken}
    aria-disabled={isBarred}
    onclick={toggle}
    onpointerenter={look}
    onpointerleave={lookAway}
    onfocus={look}
    onblur={lookAway}
  >
    <span
      class="emblem"
      style:--colour={'suit' in row && row.suit ? SUIT_COLOURS[row.suit] : TABLE_LOOKS[table].colour}
    >
      <Icon name={row.emblem ?? TABLE_LOOKS[table].emblem} />
    </span>
    <span class="words">
      <span class="heading">
        <strong>{row.name}</strong>
        {#if isTaken}<span class="taken" {@attach describing}>
            ✓ Taken{taken.length > 1 ? ` ${taken.length} times` : ''}
          </span>{/if}
        {#if refusal}
          <span class={{ refusal: offer.isOutOfReach }} {@attach describing}>
            <Icon name="padlock" />
            {capitalised(refusal)}
          </span>
        {:else if caution}
          <span class="caution" {@attach describing}>{caution}</span>
        {:else}
          <span class="muted" {@attach describing}>{offer.demand}</span>
        {/if}
      </span>
      <span class="text" {@attach describing}>{offer.text}</span>
    </span>
    <span class="price" {@attach describing}>{row.points}<span class="for-readers"> points</span></span>
  </button>
  {#if table === 'weapons' && isTaken && !bar}
    <button class="button small" aria-label="Take another {row.name}" onclick={() => bench.take(part)}>
      + Another
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    gap: 0.25rem;
  }

  .option {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.3rem 0.7rem 0.35rem 0.45rem;
    box-shadow: none;
  }

  .option:hover:not(.barred) {
    border-color: #8a6f44;
  }

  .option.option[aria-pressed='true'] {
    border-color: var(--brass);
    background: linear-gradient(#493621, #35271a);
  }

  .barred {
    background: none;
    color: var(--muted);
    cursor: default;
  }

  .emblem {
    display: flex;
    padding: 0.25rem;
    border-radius: 0.4rem;
    background: var(--colour);
    font-size: 1.7rem;
  }

  .barred .emblem {
    background: #ffffff0c;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 0.92rem;
    line-height: 1.13;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6rem;
  }

  strong {
    min-width: 0;
    font: 700 1.05rem/1.2 var(--display);
  }

  .taken {
    color: var(--good);
    font-weight: 700;
  }

  .refusal {
    color: var(--bad);
  }

  .caution {
    color: var(--gold);
  }

  .price {
    color: var(--brass-bright);
    font-size: 1.25rem;
    font-weight: 700;
  }

  .barred .price {
    color: inherit;
  }
</style>
