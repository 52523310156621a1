<script lang="ts">
  import Die from '../../ui/Die.svelte';
  import Icon from '../../ui/Icon.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import Medallion from '../../ui/Medallion.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { keyOf, type Offer } from './offers';

  interface Props {
    offer: Offer;
    among: readonly Offer[];
    /** Only its picture shows, and its words on pointing. */
    compact?: boolean;
  }

  const { offer, among, compact = false }: Props = $props();

  const KEY_SIGNS: Record<string, string> = {
    ...{ Enter: '↵', Escape: 'Esc' },
    ...{ ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' },
  };

  const key = $derived(keyOf(among, offer));
  const small = $derived([offer.cost, offer.detail].filter(Boolean).join(', '));

  /** The second half of a double click would land on whatever is offered next in the same place. */
  function click({ detail: clicks }: MouseEvent): void {
    if (clicks !== 2) offer.take();
  }
</script>

<button
  class={['button offer', { primary: offer.primary, advised: offer.advised, compact, piece: offer.colour }]}
  aria-label={small ? `${offer.label}: ${small}` : offer.label}
  aria-disabled={offer.refusal ? true : undefined}
  aria-keyshortcuts={key}
  onclick={click}
  onpointerenter={() => offer.point?.(true)}
  onpointerleave={() => offer.point?.(false)}
  onfocus={() => offer.point?.(true)}
  onblur={() => offer.point?.(false)}
  {@attach tooltip(
    compact || offer.refusal
      ? { title: offer.label, lines: [offer.explanation ?? offer.detail ?? ''], aside: offer.refusal }
      : offer.explanation,
  )}
>
  {#if offer.die}
    <span class="picture"><Die value={offer.die} sides={offer.sides} /></span>
  {:else if offer.emblem && offer.colour}
    <span class="picture large"><Medallion emblem={offer.emblem} colour={offer.colour} /></span>
  {:else if offer.emblem}
    <span class="picture"><Icon name={offer.emblem} /></span>
  {/if}
  <span class="words" hidden={compact}>
    {offer.label}
    {#if offer.cost}<small class="cost">{offer.cost}</small>{/if}
    {#if offer.detail}<small>{offer.detail}</small>{/if}
  </span>
  {#if key}<KeyCap sign={KEY_SIGNS[key] ?? key} />{/if}
</button>

<style>
  .offer {
    position: relative;
    max-width: 100%;
    min-height: 2.6rem;
    padding: 0.15rem 0.55rem;
    line-height: 1.1;
    text-align: left;
  }

  [aria-disabled] {
    opacity: 0.5;
    cursor: default;
  }

  .picture {
    display: flex;
    font-size: 1.45rem;
  }

  .large {
    font-size: 1.9rem;
  }

  .words {
    flex: 1;
    min-width: 0;
  }

  small {
    display: block;
    font-size: 0.84rem;
    font-weight: 400;
    opacity: 0.82;
  }

  .cost {
    display: inline;
    margin-left: 0.3rem;
    white-space: nowrap;
  }

  .compact {
    justify-content: center;
    min-width: 0;
    padding: 0.15rem 0.4rem;
  }

  /* Several of these stand in a row, where width is scarce. */
  :is(.compact, .piece) :global(kbd) {
    position: absolute;
    right: -0.2rem;
    bottom: -0.45rem;
    background: var(--panel);
    opacity: 1;
  }
</style>
