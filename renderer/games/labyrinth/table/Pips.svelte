<!-- @component The action points of the turn. Those that the intent pointed at would cost are marked. -->
<script lang="ts">
  import { count } from '../../../../engine/core/words';
  import type { Play } from '../../../../engine/labyrinth/rules/play';
  import { tokenName } from '../../../../engine/labyrinth/table';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import type { Intent } from './intents';
  import { liveryOfToken } from './pieces';

  const { play, intent }: { play: Play; intent: Intent | undefined } = $props();

  const { table, state: sight } = $derived(play);
  const { card, points, extras } = $derived(sight.turn);
  const isAnswered = $derived(sight.actor !== null && sight.actor >= 0 && sight.actor !== sight.turn.seat);
  const whose = $derived(isAnswered ? `${table.seats[sight.turn.seat].name}: ` : '');
  const cost = $derived((intent?.route?.points ?? 0) + Number(intent?.act !== undefined));
  // A character's own points go first.
  const own = $derived(
    Math.min(cost, extras.find(({ token }) => token === intent?.token.index)?.points ?? 0),
  );
</script>

{#snippet pips(all: number, left: number, due: number)}
  {#each { length: all }, pip (pip)}
    <span class={['pip', { spent: pip >= left, due: pip < left && pip >= left - due }]}></span>
  {/each}
{/snippet}

<div class="points">
  <span
    class="row"
    role="img"
    aria-label="Action points: {points} of {card}"
    {@attach tooltip('Every action costs one point.')}
  >
    {@render pips(Math.max(card, points), points, cost - own)}
  </span>
  {#each extras as extra (extra.token)}
    {const token = $derived(sight.tokens[extra.token])}
    {const label = $derived(`${count(extra.points, 'extra point')} for ${tokenName(table, token.id)}`)}
    <span class="row extra" role="img" aria-label={label} {@attach tooltip(label)}>
      <TokenFace card={table.cards[token.card]} livery={liveryOfToken(table, token)} />
      {@render pips(extra.points, extra.points, token.index === intent?.token.index ? own : 0)}
    </span>
  {:else}
    <small class="muted">{whose}{count(points, 'action point')}</small>
  {/each}
</div>

<style>
  .points {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.2rem;
    margin: 0 0.4rem;
  }

  .row {
    --pip: #ffe08a;
    display: flex;
    align-items: center;
    gap: 0.25em;
    font-size: 1.2rem;
  }

  .extra {
    --pip: var(--experience);
  }

  .pip {
    width: 1em;
    height: 1em;
    border: 0.12em solid var(--pip);
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #ffffffb0, transparent 55%), var(--pip);
    transition: scale 0.15s;
  }

  .due {
    border-style: dashed;
    background: #ffe08a40;
  }

  .spent {
    border-color: var(--line);
    background: #120d09;
    scale: 0.75;
  }
</style>
