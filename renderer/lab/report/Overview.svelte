<script lang="ts">
  import { ENOUGH_GAMES } from '../../../engine/balance/findings';
  import type { Trial } from '../../../engine/balance/playing';
  import type { Report } from '../../../engine/balance/report';
  import Findings from '../figures/Findings.svelte';
  import { gamesText } from '../figures/wording';
  import Headline from './Headline.svelte';
  import Lengths from './Lengths.svelte';
  import Outcomes from './Outcomes.svelte';
  import Specimens from './Specimens.svelte';
  import Standings from './Standings.svelte';

  const { trial, report }: { trial: Trial; report: Report } = $props();

  const { games, neverUsed, notModelled } = $derived(report);
</script>

{#snippet names(title: string, about: string, list: string[])}
  <section aria-label={title}>
    <h2 class="caption">{title}</h2>
    <p class="muted">{about}</p>
    <ul>
      {#each list as name, index (index)}<li>{name}</li>{/each}
    </ul>
  </section>
{/snippet}

<div class="overview">
  <div class="figures">
    {#if report.fairness}<Standings fairness={report.fairness} {games} />{:else}<Headline
        wins={report.wins}
      />{/if}
    <Outcomes {report} />
    <Lengths {report} />
  </div>
  <div class="words">
    <div class="remarks panel">
      <section>
        <h2 class="caption">Findings</h2>
        <Findings findings={report.findings} />
      </section>
      {#if notModelled.length > 0}
        {@render names(
          'Not modelled',
          'Only people can apply these, so the bots play without them.',
          notModelled,
        )}
      {/if}
      {@render names(
        'Never used',
        neverUsed.length > 0
          ? `In ${gamesText(games)}, these never came into play.${games < ENOUGH_GAMES ? ' That is too few games to say much.' : ''}`
          : 'Everything came into play.',
        neverUsed,
      )}
    </div>
    <Specimens {trial} specimens={report.specimens} />
  </div>
</div>

<style>
  .overview {
    display: grid;
    grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    gap: 0.6rem;
    padding: 0.7rem;
    overflow-y: auto;
  }

  .figures,
  .words {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    gap: 0.6rem;
  }

  .words {
    grid-template-rows: 1fr auto;
  }

  .remarks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.8rem;
    padding: 0.65rem 0.6rem;
    overflow-y: auto;
    scrollbar-gutter: stable;
    contain: size;
  }

  .caption,
  p,
  ul {
    margin: 0 0.3rem 0.25rem;
  }

  p {
    font-size: 0.95rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }

  li {
    max-width: 100%;
    padding: 0.1rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: #17110c;
    font-size: 0.9rem;
  }
</style>
