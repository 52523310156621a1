<!-- @component One side: its role, who plays it, and its characters. -->
<script lang="ts">
  import { membersOn, SEATS } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import { NONE } from '../../../../engine/skirmish/state';

  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import { SIDE_LOOKS } from '../looks';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import MemberButton from './MemberButton.svelte';
  import { sideInPrompt } from './prompts';

  interface Props {
    director: Director;
    aiming: Aiming;
    side: number;
    /** Opens its standing orders, where it can have any. */
    onorders?: () => void;
    oninspect: (piece: number) => void;
  }

  const { director, aiming, side, onorders, oninspect }: Props = $props();

  /** Up to so many characters in all, each has a line of its own. */
  const MOST_IN_LINES = 14;

  const { table, sight, controller } = $derived(director);
  const seat = $derived(SEATS[side]);
  const { colour, bright, sign } = $derived(SIDE_LOOKS[side]);
  const members = $derived(membersOn(table, side));
  const inLines = $derived(table.members.length <= MOST_IN_LINES);
  const role = $derived(sight.attacker === NONE ? '' : sight.attacker === side ? ' attacks' : ' defends');
  const planned = $derived(sight.sides[side].planned);
</script>

<section
  class={['panel', { active: sideInPrompt(director) === side && sight.outcome === null, inLines }]}
  aria-label={seatName(seat)}
  style:--colour={colour}
  style:--bright={bright}
  style:flex-grow={members.length + 1}
>
  <header>
    <Icon name={sign} />
    <div class="names">
      <h2 class="one-line">{seatName(seat)}{role}</h2>
      <span class="one-line">
        {[controller.playerName(seat), table.battlegroups[side].name].filter(Boolean).join(' · ')}
      </span>
    </div>
    {#if planned > 0}<span class="planned">Planned {planned}</span>{/if}
    {#if onorders}<button
        class="tool"
        aria-label="Standing orders"
        onclick={onorders}
        {@attach tooltip('Standing orders: answer reactions in advance (O)')}
      >
        <Icon name="scroll-unfurled" />
      </button>{/if}
  </header>
  <ul>
    {#each members as { index } (index)}
      <li><MemberButton {director} {aiming} piece={index} {inLines} {oninspect} /></li>
    {/each}
  </ul>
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
    flex: none;
    align-items: center;
    gap: 0.4rem;
    height: 2.15rem;
    padding: 0 0.2rem 0 0.5rem;
    background: linear-gradient(90deg, color-mix(in srgb, var(--colour) 78%, #000), #2b2018);
  }

  .names {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.84rem;
    line-height: 1.05;
  }

  h2 {
    font-size: 1rem;
    line-height: 1.05;
  }

  .planned {
    color: var(--brass-bright);
    font-size: 0.84rem;
    white-space: nowrap;
  }

  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-rows: minmax(1.4rem, 2rem);
    align-content: start;
    min-height: 0;
    padding: 0.1rem 0.15rem;
    overflow-y: auto;
  }

  .inLines ul {
    grid-auto-rows: minmax(1.85rem, 2.7rem);
    grid-template-columns: minmax(0, 1fr);
  }
</style>
