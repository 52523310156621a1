<!-- @component A skill test: the dice, the sum against the rating, and the odds. -->
<script lang="ts">
  import { capitalised, percent, signed } from '../../../../engine/core/words';
  import { testOutlook } from '../../../../engine/expedition/queries/odds';
  import { unitName } from '../../../../engine/expedition/table';
  import { testPurpose } from '../../../../engine/expedition/text/log';
  import type { TestView } from '../../../../engine/expedition/view';
  import Die from '../../../ui/Die.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import Amount from '../cards/Amount.svelte';
  import { unitLook } from '../looks';
  import type { Director } from './director.svelte';

  const { director, test }: { director: Director; test: TestView } = $props();

  const { table, controller, verdict } = $derived(director);
  const champion = $derived(director.view.champions.find(({ id }) => id === test.unit)!);
  const total = $derived(test.dice.length === 2 ? test.dice[0] + test.dice[1] + test.bonus : null);
  const odds = $derived(controller.busy ? undefined : testOutlook(director.play)?.odds);
</script>

<section aria-label="Test">
  <header>
    <span class="medallion"><Medallion {...unitLook(table, test.unit)} /></span>
    <div>
      <h2>{unitName(table, test.unit)}</h2>
      <p class="muted">{capitalised(testPurpose(table, test))}</p>
    </div>
    <Amount resource="energy" value={champion.energy} most={champion.maxEnergy} />
  </header>

  <div class="sum">
    {#each [0, 1] as place (place)}
      {#key director.throws}
        <span class="die">
          <Die value={test.dice[place]} thrown={controller.busy && (place === 1 || !director.rerolled)} />
        </span>
      {/key}
    {/each}
    <span class="figure">
      <b>{signed(test.bonus)}</b><small>{test.bonus === champion.skill ? 'skill' : 'bonus'}</small>
    </span>
    <span class="sign">=</span>
    <span
      class={[
        'figure',
        { enough: total !== null && total >= test.rating, short: total !== null && total < test.rating },
      ]}
    >
      <b data-testid="test-total">{total ?? '?'}</b><small>total</small>
    </span>
    <span class="figure rating"><b>{test.rating}</b><small>needed</small></span>
  </div>

  <p class={['verdict', { enough: verdict, short: verdict === false }]} data-testid="test-odds">
    {#if verdict !== null}
      <strong>{verdict ? 'Passed' : 'Failed'}</strong>
    {:else if odds && total === null}
      <b>{percent(odds.plain)}</b> to pass{#if odds.withEnergy > odds.plain}, or <b>
          {percent(odds.withEnergy)}
        </b> with energy{/if}
    {:else if odds && total !== null && total < test.rating}
      {test.rating - total} short{#if champion.energy > 0}. With all your energy: <b>
          {percent(odds.withEnergy)}
        </b>{/if}
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  header div {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
  }

  .medallion {
    display: flex;
    font-size: 2.4rem;
  }

  h2 {
    font-size: 1.2rem;
  }

  .sum {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.6rem 0.7rem;
    border-radius: 0.45rem;
    background: #120d09c0;
  }

  .die {
    font-size: 2.6rem;
  }

  .figure {
    display: grid;
    justify-items: center;
    min-width: 2.1rem;
    line-height: 1;
  }

  .figure b {
    font-size: 1.7rem;
  }

  small,
  .sign {
    color: var(--muted);
  }

  .rating {
    padding-left: 0.6rem;
    border-left: 1px solid var(--line);
    color: var(--brass-bright);
  }

  .verdict {
    min-height: 1.5rem;
    line-height: 1.5rem;
    text-align: center;
  }

  strong {
    font: 700 1.35rem/1 var(--display);
  }

  .enough {
    color: var(--good);
  }

  .short {
    color: var(--bad);
  }
</style>
