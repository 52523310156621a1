<!-- @component A character's Toughness, Endurance, Mana and statuses, in one line. `inFull` spells out E and M. -->
<script lang="ts">
  import type { Play } from '../../../../engine/skirmish/rules/play';
  import Icon from '../../../ui/Icon.svelte';
  import { STAT_EMBLEMS } from '../looks';
  import { healthOf, statusesOf, statusTitle } from './pieces';

  const { play, piece, inFull }: { play: Play; piece: number; inFull?: boolean } = $props();

  const { endurance, mana } = $derived(play.state.pieces[piece]);
  const { now, most } = $derived(healthOf(play, piece));
</script>

<span class={['vitals', { inFull }]}>
  <span class="tuf" role="img" aria-label="Toughness {now} of {most}">
    <Icon name={STAT_EMBLEMS.tuf} />{now}<small>/{most}</small>
  </span>
  <span class="end" role="img" aria-label="Endurance {endurance}">
    {endurance}<small>{inFull ? '\u00a0Endurance' : 'E'}</small>
  </span>
  <span class="mana" role="img" aria-label="Mana {mana}">
    {mana}<small>{inFull ? '\u00a0Mana' : 'M'}</small>
  </span>
  {#each statusesOf(play, piece) as status (status.name)}
    <span role="img" aria-label={statusTitle(status)} style:color={status.colour}>
      <Icon name={status.emblem} />{(status.count ?? 1) > 1 ? status.count : ''}
    </span>
  {/each}
</span>

<style>
  .vitals {
    display: flex;
    gap: 0.45em;
    min-width: 0;
    overflow: hidden;
    font-weight: 700;
  }

  .inFull {
    flex-wrap: wrap;
    row-gap: 0;
    font-size: 0.9em;
  }

  .vitals > span {
    display: flex;
    flex: none;
    align-items: center;
  }

  small {
    font-size: 0.9em;
    font-weight: 400;
  }

  .tuf {
    color: var(--health);
  }

  .tuf :global(.icon) {
    margin-right: 0.15em;
    font-size: 0.85em;
  }

  .end {
    color: var(--gold);
  }

  .mana {
    color: var(--energy);
  }
</style>
