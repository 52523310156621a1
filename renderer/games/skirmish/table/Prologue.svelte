<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import { SEATS } from '../../../../engine/skirmish/table';
  import { RECONSTRUCTION } from '../../../../engine/skirmish/text/chapters/basics';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import ScenarioPrologue from '../../../play/story/ScenarioPrologue.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { SIDE_LOOKS } from '../looks';
  import type { Controller } from './director.svelte';
  import { goalsOf } from './goals';

  const { controller, onbegin }: { controller: Controller; onbegin: () => void } = $props();

  const { table } = $derived(controller.game);
  const { scenario, episode, battlegroups, lastTurn } = $derived(table);
  const { attacker } = $derived(table.rules);
  const rules = $derived([
    {
      emblem: 'crossed-swords',
      text:
        attacker === 'coin'
          ? 'A coin decides which side attacks, and which defends.'
          : `${seatName(attacker)} attacks, and ${seatName(SEATS.find((seat) => seat !== attacker)!)} defends.`,
    },
    ...goalsOf(table).map(({ emblem, name, points, text }) => ({
      emblem,
      text: `${name}, ${count(points, 'point')}. ${text}`,
    })),
    {
      emblem: 'hourglass',
      text: `Scores count after ${count(lastTurn, 'turn')}. A side that has nobody left loses at once.`,
    },
  ]);
</script>

<ScenarioPrologue {episode} {scenario} Cover={EpisodeCover} {rules} cry="To battle" {onbegin}>
  {#each SEATS as seat, side (seat)}
    {const player = $derived(controller.playerName(seat))}
    <span>
      <span style:color={SIDE_LOOKS[side].colour}><Icon name={SIDE_LOOKS[side].sign} /></span>
      <b>{seatName(seat)}</b>: {battlegroups[side].name}{player ? ` (${player})` : ''}
    </span>
  {/each}
  <small>{RECONSTRUCTION}</small>
</ScenarioPrologue>

<style>
  small {
    width: 100%;
    color: var(--ink-soft);
    font-size: 0.85rem;
    text-align: center;
  }
</style>
