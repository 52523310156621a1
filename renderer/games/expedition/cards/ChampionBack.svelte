<!-- @component The other side of a champion's card: the abilities and items, with their prices. -->
<script lang="ts">
  import type { Power, UnitCard } from '../../../../engine/expedition/content/unit-cards';
  import type { Track } from '../../../../engine/expedition/print/pieces/tracks';
  import { CURRENCIES } from '../../../../engine/expedition/rules/buying';
  import type { ChampionView } from '../../../../engine/expedition/view';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import { isTrueSize } from '../../../cards/fitting';
  import { describing } from '../../../ui/describing';
  import KeyCap from '../../../ui/KeyCap.svelte';
  import type { UnitLook } from '../looks';
  import Amount from './Amount.svelte';
  import PowerEntry from './PowerEntry.svelte';
  import Tracks from './Tracks.svelte';

  export interface Purchase {
    label: string;
    key: string | undefined;
    advised?: boolean;
    take(): void;
  }

  interface Props {
    card: Pick<UnitCard, 'name' | 'powers'>;
    look: UnitLook;
    /** In a game: what the champion has, and can buy just now. */
    champion?: ChampionView;
    purchaseOf?: (power: Power) => Purchase | undefined;
    /** These two show only in print. */
    tracks?: Track[];
    imprint?: string;
  }

  const { card, look, champion, purchaseOf, tracks = [], imprint }: Props = $props();

  const isPrinted = isTrueSize();

  const isSparse = $derived(card.powers.filter(({ kind }) => kind !== 'talent').length <= 2);

  const LISTS = [
    { kind: 'ability', title: 'Abilities' },
    { kind: 'item', title: 'Items' },
  ] as const;
</script>

<CardFrame
  size="tarot"
  side="back"
  colour={look.colour}
  imprint={imprint === undefined ? undefined : { text: `${card.name} · ${imprint}`, emblem: look.emblem }}
>
  {#snippet edges()}<Tracks {tracks} />{/snippet}
  {#each LISTS as { kind, title } (kind)}
    {const resource = $derived(CURRENCIES[kind])}
    {const powers = $derived(card.powers.filter((power) => power.kind === kind))}
    {#if powers.length > 0}
      <header class={{ printed: isPrinted }}>
        <h3>{title}</h3>
        <span>
          {#if champion}<Amount {resource} value={champion[resource]} /> to spend{:else}bought with {resource}{/if}
        </span>
      </header>
      <ul aria-label={title} class={{ sparse: isSparse }}>
        {#each powers as power (power.id)}
          {const owned = $derived(champion?.powers.includes(power.id))}
          {const purchase = $derived(purchaseOf?.(power))}
          <PowerEntry {power} side="champion" {owned}>
            {#if owned}
              <small>✓ {kind === 'item' ? 'Owned' : 'Learnt'}</small>
            {:else if purchase}
              <button
                class={['button primary', { advised: purchase.advised }]}
                aria-keyshortcuts={purchase.key}
                onclick={purchase.take}
              >
                <span class="for-readers">{purchase.label}</span><span aria-hidden="true">
                  {kind === 'item' ? 'Buy' : 'Learn'}
                </span>
                <span {@attach describing}><Amount {resource} value={power.price} onPaper /></span>
                {#if purchase.key}<KeyCap sign={purchase.key} />{/if}
              </button>
            {:else if isPrinted}
              <span class="price">
                <Amount {resource} value={power.price} onPaper /><span class="box"></span>
              </span>
            {:else}
              <Amount {resource} value={power.price} onPaper />
            {/if}
          </PowerEntry>
        {/each}
      </ul>
    {/if}
  {/each}
  {#if isPrinted}<footer>Tick in pencil what you buy. Rub out what is used up.</footer>{/if}
</CardFrame>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.25em 0.7em;
    border-bottom: 0.1em solid var(--line-art, #d9b36c);
    background: linear-gradient(#33261b, #1d150f);
    color: var(--line-art, #fbf1d8);
  }

  .printed {
    flex-wrap: wrap;
    background: var(--bare, #281e15);
  }

  ul + .printed {
    border-top: 0.1em solid var(--edging);
  }

  h3 {
    font-size: 1.1em;
  }

  header span {
    color: var(--line-art, #e3c37e);
    font-size: 0.9em;
  }

  ul {
    display: grid;
    flex: auto;
  }

  /* So few would float in the middle of the card. */
  .sparse {
    align-content: start;
  }

  .sparse > :global(*) {
    min-height: 5em;
  }

  ul > :global(* + *) {
    border-top: 1px solid #c4ad7c;
  }

  small {
    color: #2c6330;
    font: 700 0.82em var(--plain);
    white-space: nowrap;
  }

  .button {
    flex: none;
    gap: 0.35em;
    min-height: 0;
    padding: 0 0.4em;
    border-color: #8a6422;
    box-shadow: 0 1px 2px #00000060;
    font: 700 0.92em/1.45 var(--plain);
  }

  .price {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }

  .box {
    width: 9pt;
    height: 9pt;
    border: 0.75pt solid var(--ink-soft);
    border-radius: 1.5pt;
    background: white;
  }

  footer {
    padding: 1.5pt 4pt 2pt;
    border-top: 1px solid #c4ad7c;
    color: var(--ink-soft);
    font-size: 6.5pt;
    font-style: italic;
    text-align: center;
  }
</style>
