<!-- @component One seat: its score, its characters and its cards. -->
<script lang="ts">
  import { rosterOf } from '../../../../engine/labyrinth/queries/roster';
  import { scoreOf } from '../../../../engine/labyrinth/rules/scoring';
  import { arePartners } from '../../../../engine/labyrinth/table';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import Sign from '../cards/Sign.svelte';
  import { LIVERIES, STAT_EMBLEMS } from '../looks';
  import type { Aiming } from './aiming.svelte';
  import CardRow from './CardRow.svelte';
  import type { Director } from './director.svelte';
  import MemberButton from './MemberButton.svelte';
  import type { Inspected } from './pieces';

  interface Props {
    director: Director;
    aiming: Aiming;
    seat: number;
    oninspect: (inspected: Inspected) => void;
  }

  const { director, aiming, seat, oninspect }: Props = $props();

  /** Up to so many characters in all, each has a line of its own. */
  const MOST_IN_LINES = 16;
  const MOST_IN_A_ROW = 8;

  const { table, sight, play, controller } = $derived(director);
  const { id, name, colour } = $derived(table.seats[seat]);
  const hand = $derived(sight.hands[seat]);
  const score = $derived(scoreOf(play, seat));
  const hasPartner = $derived(
    table.seats.some((_, other) => other !== seat && arePartners(table, seat, other)),
  );
  const scoreName = $derived(`${hasPartner ? 'Team score' : 'Score'}: ${score} of ${table.target}`);
  const roster = $derived(rosterOf(play, seat));
  const inLines = $derived(table.seats.length === 2 && 2 * roster.length <= MOST_IN_LINES);
</script>

<section
  class={['panel', { active: sight.turn.seat === seat && sight.outcome === null, inLines }]}
  aria-label={name}
  style:--colour={LIVERIES[colour].colour}
  style:--bright={LIVERIES[colour].bright}
>
  <header>
    <Sign livery={colour} colour="#fff6df" />
    <div class="names">
      <h2 class="one-line">{name}</h2>
      <span class="one-line">{controller.playerName(id) ?? ''}</span>
    </div>
    <span class="score" role="img" aria-label={scoreName} {@attach tooltip(scoreName)}>
      <Icon name={STAT_EMBLEMS.points} />{#key score}<b>{score}</b>{/key}<small>/{table.target}</small>
    </span>
  </header>
  <div class="progress" style:--share={Math.min(1, score / table.target)} style:--parts={table.target}></div>
  <ul style:--count={Math.min(roster.length, MOST_IN_A_ROW)}>
    {#each roster as member, index (index)}
      <li><MemberButton {director} {aiming} {seat} {member} {inLines} {oninspect} /></li>
    {/each}
  </ul>
  <footer>
    <CardRow kind="action" all={table.rules.actionCards} left={hand.actionCards} />
    <CardRow kind="jump" all={[]} left={Array(hand.jumpCards).fill(0)} />
    <CardRow kind="combat" all={table.rules.combatCards} left={hand.combatCards} />
  </footer>
</section>

<style>
  section {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
  }

  .active {
    border-color: var(--bright);
    outline: 1px solid var(--bright);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0 0.5rem;
    height: 2.2rem;
    flex: none;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--colour) 78%, #000),
      color-mix(in srgb, var(--colour) 25%, #241b14)
    );
  }

  .names {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.84rem;
    line-height: 1.05;
  }

  h2 {
    font-size: 1.02rem;
    line-height: 1.05;
  }

  .score {
    display: flex;
    align-items: baseline;
    color: var(--brass-bright);
    font-size: 1.15rem;
  }

  .score b {
    margin-left: 0.25rem;
    font-size: 1.5rem;
    animation: appear 0.4s;
  }

  .progress {
    flex: none;
    height: 0.3rem;
    background:
      linear-gradient(90deg, transparent calc(100% - 2px), var(--table) 0) 0 / calc(100% / var(--parts)),
      linear-gradient(90deg, var(--bright) calc(var(--share) * 100%), #4d3c2b 0);
  }

  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: safe center;
    gap: 0.1rem 0.14rem;
    min-height: 0;
    padding: 0.2rem;
    overflow-y: auto;
  }

  .inLines ul {
    display: grid;
    grid-auto-rows: minmax(1.6rem, 2.6rem);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.2rem 0.5rem;
    padding: 0.3rem 0.5rem 0.35rem;
    border-top: 1px solid var(--line);
    font-size: 0.92rem;
  }
</style>
