<!-- @component One character of a seat. A click chooses it if it can act, and else shows its card. -->
<script lang="ts">
  import type { Condition, Member } from '../../../../engine/labyrinth/queries/roster';
  import { loadOf } from '../../../../engine/labyrinth/rules/tokens';
  import { describing } from '../../../ui/describing';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import TokenFace from '../cards/TokenFace.svelte';
  import { STAT_EMBLEMS, TRAIT_EMBLEMS } from '../looks';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { cellOfToken, type Inspected, liveryOfToken, RESTING_EMBLEM } from './pieces';
  import { abilitiesOf, CONDITION_WORDS } from './token-words';

  interface Props {
    director: Director;
    aiming: Aiming;
    seat: number;
    member: Member;
    /** With its name beside it. */
    inLines: boolean;
    oninspect: (inspected: Inspected) => void;
  }

  const { director, aiming, seat, member, inLines, oninspect }: Props = $props();

  const BADGES: Partial<Record<Condition, string>> = {
    wounded: STAT_EMBLEMS.wounded,
    carried: STAT_EMBLEMS.wounded,
    resting: RESTING_EMBLEM,
    escaped: TRAIT_EMBLEMS['escape-points'],
    dead: 'death-skull',
  };

  const { table, sight, play } = $derived(director);
  const { token, condition } = $derived(member);
  const card = $derived(table.cards[member.card]);
  const livery = $derived(table.seats[seat].colour);
  const isAble = $derived(aiming.able.some(({ index }) => index === token?.index));
  const load = $derived(token ? loadOf(sight, token) : []);
  const status = $derived.by(() => {
    if (token && condition === 'hidden') return `In room ${token.place + 1}`;
    return token && condition === 'standing'
      ? `On ${table.board.names[token.at]}`
      : CONDITION_WORDS[condition];
  });
  const name = $derived(card?.name ?? 'Unknown');

  function click(): void {
    if (isAble) aiming.select(token!);
    else if (card) oninspect({ card, livery });
  }

  function mark(on: boolean): void {
    aiming.marked = (on && token ? cellOfToken(play, token) : undefined) ?? null;
  }
</script>

<button
  class={[condition, { inLines }]}
  aria-pressed={isAble ? aiming.selected?.index === token?.index : undefined}
  disabled={!card}
  onclick={click}
  onpointerenter={() => mark(true)}
  onpointerleave={() => mark(false)}
  {@attach tooltip(
    card && {
      title: `${name} · ${status}`,
      lines: [`Speed ${card.speed}, strength ${card.strength}.`, ...abilitiesOf(table, card)],
    },
  )}
>
  <span class="for-readers">{name}: {status}</span><span class="face" aria-hidden="true">
    <span class="token"><TokenFace {card} {livery} /></span>
    {#if BADGES[condition]}<span class="badge"><Icon name={BADGES[condition]} /></span>{/if}
  </span>
  {#if inLines}
    <span class="name one-line" aria-hidden="true">{name}</span>
    {#each load as held (held.index)}
      <span class="held" {@attach describing}>
        <TokenFace card={table.cards[held.card]} livery={liveryOfToken(table, held)} />
      </span>
    {/each}
    {#if condition === 'standing'}
      <small aria-hidden="true">
        <Icon name={STAT_EMBLEMS.speed} />{card.speed}
        <Icon name={STAT_EMBLEMS.strength} />{card.strength}
      </small>
    {:else}
      <small aria-hidden="true">{status}</small>
    {/if}
  {/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    border-radius: 1rem;
  }

  .inLines {
    width: 100%;
    height: 100%;
    padding: 0 0.4rem 0 0.2rem;
    border-radius: 0.3rem;
  }

  button:hover:enabled {
    background: #ffffff12;
  }

  button[aria-pressed='true']:enabled {
    background: #f4d99828;
    box-shadow: 0 0 0 2px var(--brass-bright);
  }

  button[aria-pressed='true']:enabled:not(.inLines) {
    box-shadow: 0 0 0.3rem 0.22rem #ffc933;
    translate: 0 -0.25rem;
  }

  .face {
    position: relative;
    display: flex;
    font-size: min(2.3rem, 12.8rem / var(--count));
  }

  .inLines .face,
  .held {
    font-size: 1.45rem;
  }

  .token,
  .held {
    display: flex;
  }

  :is(.hidden, .waiting, .escaped, .dead) :is(.token, .name) {
    opacity: 0.5;
  }

  :is(.dead, .wounded, .carried) .token {
    filter: grayscale(0.85);
  }

  .badge {
    position: absolute;
    top: -0.15rem;
    right: -0.15rem;
    display: flex;
    padding: 0.08rem;
    border-radius: 50%;
    background: #120d09;
    font-size: 0.78rem;
  }

  :is(.wounded, .carried) .badge {
    background: #d92b1f;
  }

  .escaped .badge {
    background: #2c6330;
  }

  .name {
    flex: 1;
  }

  small {
    color: var(--muted);
    font-size: 0.86rem;
    white-space: nowrap;
  }

  :is(.wounded, .carried) small {
    color: var(--bad);
  }

  .escaped small {
    color: var(--good);
  }
</style>
