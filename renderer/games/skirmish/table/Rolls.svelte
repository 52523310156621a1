<!-- @component The latest rolls, each as its whole sum. They stay until the next, so nobody must read in a hurry. -->
<script lang="ts">
  import { standing } from '../../../../engine/core/session';
  import type { SkirmishEvent } from '../../../../engine/skirmish/events';
  import Die from '../../../ui/Die.svelte';
  import type { Director } from './director.svelte';
  import { latestRolls, rollOf } from './rolls';

  const { director }: { director: Director } = $props();

  const MOST_SHOWN = 3;
  /** Rolls from more decisions ago are of no interest any more. */
  const MOST_ENTRIES = 60;

  const { table, controller } = $derived(director);
  const { heading, rolls } = $derived.by(() => {
    const { history, told } = controller;
    const entries = standing(history.slice(0, told.entry + Number(told.events > 0))).slice(-MOST_ENTRIES);
    const seen = entries.flatMap((entry) =>
      history[entry].events.slice(0, entry === told.entry ? told.events : undefined),
    );
    return latestRolls(table, seen as SkirmishEvent[]);
  });
</script>

{#if rolls.length > 0}
  <section class="panel" aria-label="Latest rolls">
    <h2 class="one-line">{heading}</h2>
    <ul>
      {#each rolls.slice(-MOST_SHOWN) as event (event)}
        {const { title, die, bonuses, total, mark, verdict, succeeded } = $derived(rollOf(table, event)!)}
        <li>
          <span class="die"><Die value={die} sides={10} thrown /></span>
          <span class="title one-line">{title}</span>
          <b class={['verdict', { succeeded }]}>{verdict}</b>
          <p>
            {#if bonuses}{bonuses} = <b>{total}</b>{/if}
            <span class="mark">
              {mark.name === 'needs' ? 'needs' : `against ${mark.name}`}&nbsp;<b>{mark.amount}</b>
            </span>
            {mark.makeUp ? `(${mark.makeUp})` : ''}
          </p>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    padding-top: 0.25rem;
    color: var(--brass);
    font-size: 0.9rem;
  }

  section {
    flex: none;
    padding: 0 0.45rem;
    font-size: 0.88rem;
    line-height: 1.08;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.4rem;
    padding: 0.25rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .die {
    grid-row: span 2;
    font-size: 2.2rem;
  }

  .verdict {
    color: var(--muted);
    font-family: var(--display);
  }

  .succeeded {
    color: var(--brass-bright);
  }

  p {
    grid-column: 2 / -1;
    color: var(--muted);
  }

  p b {
    color: var(--text);
    font-size: 1rem;
  }

  .mark {
    white-space: nowrap;
  }
</style>
