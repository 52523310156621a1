<!-- @component Things to pick one of. The arrow keys move among them, and what cannot be had keeps its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describing } from '../../../ui/describing';
  import type { Pickable } from './picks';

  interface Props {
    label: string;
    items: readonly Pickable[];
    /** The least width of one, in em. */
    width: number;
    /** A pick would be taken now. */
    isAsking: boolean;
    /** The one under the pointer or the focus. */
    pointed: number;
    onpick: (item: Pickable) => void;
    tile: Snippet<[Pickable]>;
  }

  let { label, items, width, isAsking, pointed = $bindable(), onpick, tile }: Props = $props();

  let grid: HTMLElement;

  const buttons = (): HTMLElement[] => [...grid.querySelectorAll('button')];

  $effect(() => {
    if (isAsking && !grid.contains(document.activeElement))
      grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  });

  /** The second half of a double click would make the next pick too. */
  function click({ detail: clicks }: MouseEvent, item: Pickable): void {
    if (clicks !== 2) onpick(item);
  }

  function press(event: KeyboardEvent, index: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const across = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    const confirms = event.key === 'Enter' || event.key === ' ';
    if (step === undefined && !(confirms && isAsking)) return;
    // The table would take these keys for its own.
    event.stopPropagation();
    event.preventDefault();
    if (step !== undefined) buttons()[index + step]?.focus();
    else if (!event.repeat) onpick(items[index]);
  }
</script>

<div class="grid" role="group" aria-label={label} style:--width="{width}em" bind:this={grid}>
  {#each items as item, index (item.index)}
    <button
      class={['panel', { advised: item.isAdvised, gone: !item.action, pointed: item.index === pointed }]}
      aria-disabled={!isAsking || !item.action}
      tabindex={item.index === pointed ? 0 : -1}
      onclick={(event) => click(event, item)}
      onkeydown={(event) => press(event, index)}
      onfocus={() => (pointed = item.index)}
      onpointermove={() => (pointed = item.index)}
    >
      <span class="for-readers">{item.mark ? `${item.name}: ${item.mark}` : item.name}</span><span
        class="tile"
        {@attach describing}
      >
        {@render tile(item)}
      </span>
      {#if item.mark}<span class="mark one-line" aria-hidden="true">{item.mark}</span>{/if}
    </button>
  {/each}
</div>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--width), 1fr));
    align-content: start;
    gap: 0.3rem;
    margin: -0.6rem -0.3rem -0.25rem -0.5rem;
    padding: 0.6rem 0.3rem 0.25rem 0.5rem;
    overflow-y: auto;
  }

  button {
    position: relative;
    padding: 0.3rem 0.15rem 0.2rem;
    background: linear-gradient(#3d2f22, #2e231a);
  }

  .tile {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.1rem;
    font-size: 0.82em;
    line-height: 1;
    text-align: center;
  }

  .pointed {
    border-color: var(--brass);
  }

  .gone {
    background: #1c150f;
    cursor: default;
  }

  .gone .tile {
    opacity: 0.4;
  }

  .mark {
    position: absolute;
    top: 1.4em;
    left: 50%;
    max-width: 96%;
    padding: 0 0.4rem;
    border-radius: 0.6rem;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.8em;
    font-weight: 700;
    translate: -50%;
  }
</style>
