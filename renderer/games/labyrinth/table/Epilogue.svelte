<!-- @component Who won, how the story ends, what each seat did, and the way on. -->
<script lang="ts">
  import { standing } from '../../../../engine/core/session';
  import { count, listOf } from '../../../../engine/core/words';
  import type { LabyrinthEvent } from '../../../../engine/labyrinth/events';
  import { standingsOf } from '../../../../engine/labyrinth/queries/standings';
  import type { Outcome } from '../../../../engine/labyrinth/state';
  import { rematchOf } from '../../../play/starting';
  import CoverBackdrop from '../../../play/story/CoverBackdrop.svelte';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import WaysOn from '../../../play/story/WaysOn.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Sign from '../cards/Sign.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import type { Director } from './director.svelte';

  const { director, onclose }: { director: Director; onclose: () => void } = $props();

  const { table, controller, play, sight } = $derived(director);
  const { history } = $derived(controller);
  const standings = $derived(
    standingsOf(
      play,
      standing(history).flatMap((index) => history[index].events as LabyrinthEvent[]),
    ),
  );
  const title = $derived.by(() => {
    const colours = new Set(
      standings.filter(({ leads }) => leads).map(({ seat }) => LIVERIES[table.seats[seat].colour].name),
    );
    return colours.size > 1 ? `${listOf([...colours])} share the win` : `${[...colours]} wins`;
  });
  const reasons: Record<Outcome, string> = $derived({
    victory: `The target of ${count(table.target, 'point')} was reached`,
    emptied: 'Nobody was left in the labyrinth',
    deadlock: 'Nobody who was left could ever have scored again',
    stalemate: `Nothing had happened for ${count(table.rules.quietRounds, 'round')}`,
    timeout: 'Time ran out',
  });
</script>

<StoryPage
  occasion="{table.episode.title} · {table.scenario.name}"
  {title}
  subtitle="{reasons[sight.outcome!]}, and the game ended in round {sight.round}."
  wide
>
  {#if table.scenario.story?.ending}<Prose text={table.scenario.story.ending} />{/if}
  <table aria-label="Standings">
    <thead>
      <tr>
        {#each ['Player', 'Points', 'Escaped', 'Kills', 'Lost', 'Fights won', 'Rooms revealed', 'Rooms turned'] as heading (heading)}
          <th>{heading}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each standings as each (each.seat)}
        {const { id, name, colour } = $derived(table.seats[each.seat])}
        <tr>
          <th scope="row">
            <Sign livery={colour} colour={LIVERIES[colour].colour} />
            {name} <small>{controller.playerName(id) ?? ''}</small>
          </th>
          <td class="points">
            {#if each.leads}<Icon name={STAT_EMBLEMS.points} />{/if}
            {each.score}
          </td>
          <td>{each.escapes}</td>
          <td>{each.kills}</td>
          <td>{each.losses}</td>
          <td>{each.fightsWon} of {each.fights}</td>
          <td>{each.reveals}</td>
          <td>{each.turns}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#snippet backdrop()}<CoverBackdrop episode={table.episode}>
      <EpisodeCover episode={table.episode} />
    </CoverBackdrop>{/snippet}
  {#snippet buttons()}
    <WaysOn {controller} {onclose} onward={rematchOf(controller)} />
  {/snippet}
</StoryPage>

<style>
  tbody th {
    padding-block: 0.45rem;
    font-family: var(--display);
    overflow-wrap: anywhere;
  }

  small {
    color: var(--ink-soft);
    font: 400 0.95rem var(--plain);
  }

  .points {
    color: #6e2a1c;
    font-size: 1.35rem;
    font-weight: 700;
  }
</style>
