<!-- @component How a match or a campaign stands. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { scenariosOf } from '../../../../engine/expedition/content/scenarios';
  import { resultsOf, sequelOf, standingsOf } from '../../../../engine/expedition/series';
  import { OUTCOME_NAMES } from '../../../../engine/expedition/text/log';
  import type { Controller } from './director.svelte';
  import { nameOfPlayer } from './players';

  const { controller }: { controller: Controller } = $props();

  const { table } = $derived(controller.game);
  const position = $derived(controller.state);

  interface Summary {
    heading: string;
    rows: { name: string; result: string | null }[];
  }

  function matchSummary(isOver: boolean): Summary {
    const standings = standingsOf(table, position).map((standing, index) => ({
      ...standing,
      player: nameOfPlayer(controller, index),
    }));
    const winner = standings.find(({ wins }) => wins);
    return {
      heading: !isOver
        ? 'The match so far'
        : winner
          ? `${winner.player} wins the match`
          : 'The match is drawn',
      rows: standings.map(({ player, score }) => ({
        name: player,
        result: score && `${score.safe} safe in ${count(score.rounds, 'round')}`,
      })),
    };
  }

  function campaignSummary(isOver: boolean): Summary {
    const results = resultsOf(table, position);
    return {
      heading: isOver ? 'The campaign is complete' : 'The campaign so far',
      rows: scenariosOf(table.episode).map(({ id, name }) => {
        const tries = results.filter(({ scenario }) => scenario === id);
        const last = tries.at(-1);
        return {
          name,
          result: last
            ? `${OUTCOME_NAMES[last.outcome]}${tries.length > 1 ? `, try ${tries.length}` : ''}`
            : null,
        };
      }),
    };
  }

  const { heading, rows } = $derived(
    (table.choices.series?.kind === 'match' ? matchSummary : campaignSummary)(
      sequelOf(table, position) === null,
    ),
  );
</script>

<section aria-label="Standings">
  <h2>{heading}</h2>
  <ol>
    {#each rows as { name, result }, index (index)}
      <li class={{ waiting: !result }}><b>{name}</b><span>{result ?? 'Still to play'}</span></li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 0.45rem 0.8rem 0.55rem;
    border-radius: 0.4rem;
    background: #c9ae7450;
    text-align: center;
  }

  h2 {
    color: #6e2a1c;
    font-size: 1.15rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;
    margin-top: 0.25rem;
    font-size: 0.98rem;
    line-height: 1.15;
  }

  b {
    display: block;
  }

  .waiting {
    color: var(--ink-soft);
  }
</style>
