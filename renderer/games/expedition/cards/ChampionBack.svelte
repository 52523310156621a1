<!-- @component The other side of a champion's card: the abilities and items, with their prices. -->
<script lang="ts">
  import type { Power, UnitCard } from '../../../../engine/expedition/content/unit-cards';
  import { CURRENCIES } from '../../../../engine/expedition/rules/buying';
  import type { ChampionView } from '../../../../engine/expedition/view';
  import CardFrame from '../../../cards/CardFrame.svelte';
  import type { UnitLook } from '../looks';
  import Amount from './Amount.svelte';
  import PowerEntry from './PowerEntry.svelte';

  export interface Purchase {
    label: string;
    key: string | undefined;
    take(): void;
  }

  interface Props {
    card: UnitCard;
    look: UnitLook;
    /** In a game: what the champion has, and can buy just now. */
    champion?: ChampionView;
    purchaseOf?: (power: Power) => Purchase | undefined;
  }

  const { card, look, champion, purchaseOf }: Props = $props();

  const LISTS = [
    { kind: 'ability', title: 'Abilities' },
    { kind: 'item', title: 'Items' },
  ] as const;
</script>

<CardFrame size="tarot" side="back" colour={look.colour}>
  {#each LISTS as { kind, title } (kind)}
    {const resource = $derived(CURRENCIES[kind])}
    {const powers = $derived(card.powers.filter((power) => power.kind === kind))}
    {#if powers.length > 0}
      <header>
        <h3>{title}</h3>
        <span>
          {#if champion}<Amount {resource} value={champion[resource]} /> to spend{:else}bought with {resource}{/if}
        </span>
      </header>
      <ul aria-label={title}>
        {#each powers as power (power.id)}
          {const owned = $derived(champion?.powers.includes(power.id))}
          {const purchase = $derived(purchaseOf?.(power))}
          <PowerEntry {power} side="champion" {owned}>
            {#if owned}
              <small>✓ {kind === 'item' ? 'Owned' : 'Learnt'}</small>
            {:else if purchase}
              <button
                class="button primary"
                aria-label={purchase.label}
                aria-keyshortcuts={purchase.key}
                onclick={purchase.take}
              >
                {kind === 'item' ? 'Buy' : 'Learn'}
                <Amount {resource} value={power.price} onPaper />
                {#if purchase.key}<kbd>{purchase.key}</kbd>{/if}
              </button>
            {:else}
              <Amount {resource} value={power.price} onPaper />
            {/if}
          </PowerEntry>
        {/each}
      </ul>
    {/if}
  {/each}
</CardFrame>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 0.25em 0.7em;
    border-bottom: 0.1em solid #d9b36c;
    background: linear-gradient(#33261b, #1d150f);
    color: #fbf1d8;
  }

  h3 {
    font-size: 1.1em;
  }

  header span {
    color: #e3c37e;
    font-size: 0.9em;
  }

  ul {
    display: grid;
    flex: auto;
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
</style>
