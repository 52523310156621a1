<!-- @component The end of the story, what each champion did, and the way on. -->
<script lang="ts">
  import type { Setup } from '../../../../engine/core/ruleset';
  import { standing } from '../../../../engine/core/session';
  import { count } from '../../../../engine/core/words';
  import type { ExpeditionEvent } from '../../../../engine/expedition/events';
  import { deedsOf } from '../../../../engine/expedition/queries/deeds';
  import { scoreOf } from '../../../../engine/expedition/rules/ending';
  import { sequelOf } from '../../../../engine/expedition/series';
  import { unitName } from '../../../../engine/expedition/table';
  import { OUTCOME_NAMES } from '../../../../engine/expedition/text/log';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import WaysOn from '../../../play/story/WaysOn.svelte';
  import Medallion from '../../../ui/Medallion.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import Landscape from '../cover/Landscape.svelte';
  import { unitLook } from '../looks';
  import { occasionOf } from '../wording';
  import { freshSeed } from '../../../play/setup/seed';
  import { beginRematch, beginSequel } from '../../../play/starting';
  import type { Director } from './director.svelte';
  import { nameOf } from './players';
  import Standings from './Standings.svelte';

  const { director, onclose }: { director: Director; onclose: () => void } = $props();

  const { table, controller, view } = $derived(director);
  const { state, history, game } = $derived(controller);
  const outcome = $derived(state.outcome!);
  const story = $derived(table.scenario.story?.[outcome]);
  const events = $derived(standing(history).flatMap((index) => history[index].events as ExpeditionEvent[]));
  const sequel = $derived(sequelOf(table, state));
  const following = $derived(sequel ?? rematch());

  const subtitle = $derived.by(() => {
    const [winner] = game.winners(state);
    const won =
      table.mode === 'versus' && !table.choices.series && winner
        ? ` ${nameOf(controller, winner as 'champions' | 'opponents')} wins.`
        : '';
    return `${scoreOf(state)} of ${count(state.champions.length, 'champion')} safe after ${count(state.round, 'round')}.${won}`;
  });

  const onward = $derived.by(() => {
    if (!sequel) return 'Play again';
    if (table.choices.series?.kind === 'match') return 'Swap roles';
    return sequel.scenario === table.scenario.id ? 'Try the chapter again' : 'Next chapter';
  });

  const fateOf = (at: string): string => ({ safe: 'Safe', out: 'Out' })[at] ?? 'On the way';

  /** The same game or match with other dice. A campaign that is complete has none. */
  function rematch(): Setup | null {
    const { series } = table.choices;
    if (series?.kind === 'campaign' || controller.isPlaytest || controller.tutor) return null;
    const choices = { ...table.choices, ...(series && { series: { ...series, earlier: [] } }) };
    return { ...table.setup, seed: Number(freshSeed()), choices };
  }
</script>

<StoryPage
  occasion="{table.episode.title} · {occasionOf(table)}"
  title={OUTCOME_NAMES[outcome]}
  {subtitle}
  wide
  gloomy={scoreOf(state) === 0}
>
  {#if story}<Prose text={story} />{/if}
  <table aria-label="What the champions did">
    <thead>
      <tr>
        <th>Champion</th><th>Fate</th><th>Tiles walked</th><th>Tests passed</th><th>Enemies defeated</th><th>
          Health lost
        </th><th>Gold earned</th><th>Experience earned</th><th>Things bought</th>
      </tr>
    </thead>
    <tbody>
      {#each view.champions as { id, at } (id)}
        {const deeds = $derived(deedsOf(events, id))}
        <tr>
          <th scope="row">
            <span class="who">
              <span class="medallion"><Medallion {...unitLook(table, id)} /></span>{unitName(table, id)}
            </span>
          </th>
          <td class={at}>{fateOf(at)}</td>
          <td>{deeds.tiles}</td>
          <td>{deeds.testsPassed} of {deeds.tests}</td>
          <td>{deeds.enemiesDefeated}</td>
          <td>{deeds.healthLost}</td>
          <td>{deeds.gold}</td>
          <td>{deeds.experience}</td>
          <td>{deeds.purchases}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if table.choices.series}<Standings {controller} />{/if}

  {#snippet backdrop()}<Landscape map={table.map} portalAt={0.78} />{/snippet}
  {#snippet buttons()}
    <WaysOn
      {controller}
      {onclose}
      inSeries={table.choices.series !== undefined}
      onward={following && {
        label: onward,
        begin: () => (sequel ? beginSequel(controller, sequel) : beginRematch(controller, following)),
      }}
    />
  {/snippet}
</StoryPage>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-width: 10rem;
    padding: 0.2rem 0;
    font-family: var(--display);
    overflow-wrap: anywhere;
  }

  .medallion {
    display: flex;
    font-size: 1.8rem;
  }

  .safe {
    color: #2c6330;
    font-weight: 700;
  }

  .out {
    color: #a52a22;
    font-weight: 700;
  }
</style>
