<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import ScenarioPrologue from '../../../play/story/ScenarioPrologue.svelte';
  import Sign from '../cards/Sign.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import { specialRulesOf } from '../setup/notes';
  import type { Controller } from './director.svelte';
  import { goalsOf } from './goals';

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, episode, seats } = $derived(table);
  const goal = $derived({
    emblem: STAT_EMBLEMS.points,
    text: `Once somebody has ${count(table.target, 'point')}, the highest score wins at the end of that turn.`,
  });
</script>

<ScenarioPrologue
  {episode}
  {scenario}
  Cover={EpisodeCover}
  rules={[goal, ...goalsOf(table), ...specialRulesOf(table)]}
  cry="Go in"
  {onbegin}
>
  {#each seats as { id, name, colour } (id)}
    {const player = $derived(controller.playerName(id))}
    <span>
      <Sign livery={colour} colour={LIVERIES[colour].colour} /> <b>{name}</b>{player ? `: ${player}` : ''}
    </span>
  {/each}
</ScenarioPrologue>
