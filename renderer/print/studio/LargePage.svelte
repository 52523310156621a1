<!-- @component One page at a time, whole or close enough to read. -->
<script lang="ts">
  import { clampIndex } from '../../../engine/core/numbers';
  import type { Page } from '../../../engine/print/pages';
  import Dialog from '../../ui/Dialog.svelte';
  import Sheet from './Sheet.svelte';
  import type { Studio } from './studio.svelte';

  interface Props {
    studio: Studio;
    pages: Page[];
    index: number;
    onclose: () => void;
  }

  let { studio, pages, index = $bindable(), onclose }: Props = $props();

  let width = $state(0);
  let height = $state(0);
  let isClose = $state(false);
  const page = $derived(pages[index]);

  function turn(by: number): void {
    index = clampIndex(index + by, pages.length);
  }

  function turnByKey({ key }: KeyboardEvent): void {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    if (key in steps) turn(steps[key]);
  }
</script>

<svelte:window onkeydown={turnByKey} />

<Dialog label="Page {index + 1} of {pages.length}" bare {onclose}>
  <header>
    <button class="button small" onclick={() => turn(-1)}>Previous</button>
    <button class="button small" data-first-focus onclick={() => turn(1)}>Next</button>
    <p class="one-line" role="status"><b>Page {index + 1} of {pages.length}</b> {page.label}</p>
    <button class="button small" onclick={() => (isClose = !isClose)}>
      {isClose ? 'Whole page' : 'Zoom in'}
    </button>
  </header>
  <div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
    <Sheet {studio} {page} within={{ width, height: isClose ? Infinity : height }} />
  </div>
</Dialog>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.6rem;
    padding: 0 0.4rem;
    border-radius: 0.4rem;
    background: var(--panel);
  }

  p {
    flex: 1;
    text-align: center;
  }

  b {
    margin-right: 0.5em;
    color: var(--brass-bright);
  }

  .stage {
    display: grid;
    place-content: safe center;
    width: min(var(--screen-width) - 8rem, 64rem);
    height: calc(var(--screen-height) - 6.2rem);
    margin-top: 0.4rem;
    overflow: hidden auto;
  }
</style>
