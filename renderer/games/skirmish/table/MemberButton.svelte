<!-- @component A character in its side's panel. A click picks it where it can be picked, and else shows its card. -->
<script lang="ts">
  import { NONE } from '../../../../engine/skirmish/state';
  import { describing } from '../../../ui/describing';
  import Medallion from '../../../ui/Medallion.svelte';
  import { tooltip } from '../../../ui/tooltip.svelte';
  import type { Aiming } from './aiming.svelte';
  import type { Director } from './director.svelte';
  import { healthOf, isSpent, medallionOf, statusesOf, statusTitle, tagOf } from './pieces';
  import Vitals from './Vitals.svelte';

  interface Props {
    director: Director;
    aiming: Aiming;
    piece: number;
    inLines: boolean;
    oninspect: (piece: number) => void;
  }

  const { director, aiming, piece, inLines, oninspect }: Props = $props();

  const { table, sight, play } = $derived(director);
  const { name } = $derived(table.members[piece].character);
  const { at, fate, due, endurance, mana } = $derived(sight.pieces[piece]);
  const spent = $derived(isSpent(play, sight.pieces[piece]));
  const tag = $derived(tagOf(table, piece));
  const pick = $derived(aiming.options.find((option) => option.type === 'pick' && option.piece === piece));
  const whereabouts = $derived.by(() => {
    if (fate) return fate;
    if (at === NONE && due > Math.max(1, sight.turn)) return `due in turn ${due}`;
    return spent ? 'done' : at === NONE && sight.turn > 0 ? 'in reserve' : '';
  });
  const tip = $derived.by(() => {
    const { now, most } = healthOf(play, piece);
    const statuses = statusesOf(play, piece).map((status) => `${statusTitle(status)}: ${status.text}`);
    const lines = fate ? [] : [`Tuf ${now} of ${most}, ${endurance} Endurance, ${mana} Mana`, ...statuses];
    return {
      title: [name, whereabouts].filter(Boolean).join(', '),
      lines,
      aside: pick ? 'Press to pick.' : 'Press for the card.',
    };
  });

  const mark = (on: boolean): void => void (aiming.marked = on ? piece : NONE);
</script>

<button
  class={{ inLines, pick, gone: fate, spent, active: sight.active?.piece === piece }}
  onclick={() => (pick ? aiming.pursue({ actions: [pick], cells: [] }) : oninspect(piece))}
  onpointerenter={() => mark(true)}
  onpointerleave={() => mark(false)}
  onfocus={() => mark(true)}
  onblur={() => mark(false)}
  {@attach tooltip(() => tip)}
>
  <span class="for-readers">{tip.title}</span><span class="face" aria-hidden="true">
    <Medallion {...medallionOf(table, piece)} />
    {#if tag}<b>{tag}</b>{/if}
    {#if !inLines && whereabouts}<i>{fate === 'defeated' ? '✕' : spent ? '✓' : '…'}</i>{/if}
  </span>
  <span class="words" {@attach describing}>
    {#if inLines}<span class="line">
        <span class="name one-line">{name}</span><small>{whereabouts}</small>
      </span>{/if}
    {#if !fate}<Vitals {play} {piece} />{/if}
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: 100%;
    height: 100%;
    padding: 0 0 0 0.25rem;
    border-radius: 0.35rem;
    outline-offset: -2px;
  }

  .inLines {
    padding: 0 0.3rem;
  }

  button:hover {
    background: #ffffff12;
  }

  .pick {
    background: #2fd0ff14;
    box-shadow: 0.15rem 0 #2fd0ff inset;
  }

  .active {
    background: #ffc93322;
    box-shadow: 0.15rem 0 #ffc933 inset;
  }

  .face {
    position: relative;
    display: flex;
    font-size: 1.75rem;
  }

  button:not(.inLines) {
    gap: 0.3rem;

    .face {
      font-size: 1.35rem;
    }

    .words {
      font-size: 0.8rem;
    }
  }

  .face :is(b, i) {
    position: absolute;
    right: -0.2rem;
    bottom: -0.1rem;
    min-width: 0.85rem;
    border-radius: 0.5rem;
    background: var(--table);
    font: 700 0.72rem/1.15 var(--plain);
    text-align: center;
  }

  .face i {
    inset: -0.1rem auto auto -0.15rem;
  }

  :is(.spent, .gone) .face :global(.medallion) {
    opacity: 0.5;
  }

  .gone {
    color: var(--muted);
    filter: grayscale(1);
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    font-size: 0.88rem;
    line-height: 1.05;
  }

  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3rem;
    min-width: 0;
  }

  .name {
    font-size: 0.95rem;
  }

  small {
    flex: none;
    color: var(--muted);
    font-size: 0.8rem;
  }
</style>
