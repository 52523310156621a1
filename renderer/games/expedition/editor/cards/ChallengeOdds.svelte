<!-- @component Each champion's chance to pass a challenge. -->
<script lang="ts">
  import { listOf, percent, signed } from '../../../../../engine/core/words';
  import { championCard } from '../../../../../engine/expedition/content/unit-cards';
  import { challengeOdds } from '../../../../../engine/expedition/editing/powers/challenge-odds';
  import type { Challenge, ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import Medallion from '../../../../ui/Medallion.svelte';
  import { lookOf } from '../../looks';

  const { challenge }: { challenge: Challenge } = $props();

  const BATCH = 30;

  const editor = useEditor<ExpeditionEpisode>();

  const { champions } = $derived(editor.episode);
  let shown = $state(BATCH);
  const cards = $derived(
    champions.slice(0, shown).map((each) => championCard(each, each.id, editor.episode)),
  );
</script>

{#snippet chance(value: number)}<td style:--chance={value}><span>{percent(value)}</span></td>{/snippet}

<div class="odds panel">
  {#if cards.length === 0}
    <p class="muted">Once there are champions, their chances to pass are shown here.</p>
  {:else}
    <table aria-label="Chance to pass">
      <thead>
        <tr><th>Chance to pass</th><th>Dice alone</th><th>With full energy</th></tr>
      </thead>
      <tbody>
        {#each cards as card, index (index)}
          {const { plain, withEnergy, bonus, talents } = $derived(challengeOdds(card, challenge))}
          <tr>
            <th scope="row" class="one-line">
              <span class="piece"><Medallion {...lookOf(card, index)} /></span>
              {card.name}
              <small class="muted">
                {signed(bonus)}{talents.length > 0 ? ` with ${listOf(talents)}` : ''}
              </small>
            </th>
            {@render chance(plain)}
            {@render chance(withEnergy)}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if champions.length > shown}<button class="tool" onclick={() => (shown += BATCH)}>
        Show more
      </button>{/if}
  {/if}
</div>

<style>
  .odds {
    flex: none;
    width: min(42rem, 100% - 1.6rem);
    max-height: 11rem;
    margin-inline: auto;
    padding: 0.2rem 0.4rem;
    overflow-y: auto;
    font-size: 0.92rem;
  }

  table {
    width: 100%;
    border-spacing: 0.3rem 0.1rem;
    table-layout: fixed;
  }

  th {
    font-weight: 500;
    text-align: left;
  }

  thead th {
    color: var(--brass);
    font: 500 0.85rem var(--display);
  }

  thead th + th {
    width: 7.5rem;
  }

  .piece {
    display: inline-flex;
    margin-right: 0.2rem;
    font-size: 1.15rem;
    vertical-align: -0.25rem;
  }

  td {
    padding: 0 0.4rem;
    border-radius: 0.25rem;
    background: linear-gradient(90deg, #4d6b3c calc(var(--chance) * 100%), #17110c 0);
  }
</style>
