<!-- @component A figure as a bar from zero, with a whisker over the range in which the truth very likely lies. -->
<script lang="ts">
  import type { Estimate } from '../../../engine/balance/intervals';

  interface Props {
    figure: Estimate | number;
    least?: number;
    most?: number;
    colour?: string;
    /** A figure to measure it against. */
    mark?: number;
  }

  const { figure, least = 0, most = 1, colour, mark }: Props = $props();

  const value = $derived(typeof figure === 'number' ? figure : figure.value);

  function span(from: number, to: number): string {
    const along = (point: number): number =>
      100 * Math.min(1, Math.max(0, (point - least) / (most - least || 1)));
    return `${100 - along(to)}% 0 ${along(from)}%`;
  }
</script>

<span class="bar" aria-hidden="true">
  <span
    class={['fill', { below: value < 0 }]}
    style:inset="0 {span(Math.min(0, value), Math.max(0, value))}"
    style:background={colour}
  ></span>
  {#if least < 0}<span class="zero" style:inset="0 {span(0, 0)}"></span>{/if}
  {#if mark !== undefined}<span class="zero mark" style:inset="0 {span(mark, mark)}"></span>{/if}
  {#if typeof figure !== 'number' && figure.high > figure.low}
    <span class="whisker" style:inset="0 {span(figure.low, figure.high)}"></span>
  {/if}
</span>

<style>
  .bar {
    position: relative;
    display: block;
    height: var(--bar-height, 0.6rem);
    border-radius: 0.15rem;
    background: #00000050;
  }

  .fill,
  .zero,
  .whisker {
    position: absolute;
    transition: var(--bar-transition, inset 0.3s);
  }

  .fill {
    border-radius: 0.15rem;
    background: #a37f42;
  }

  .below {
    background: #b5574a;
  }

  .zero {
    margin-block: -0.35rem;
    border-left: 1px solid var(--muted);
  }

  .mark {
    border-left: 1px dotted var(--text);
  }

  .whisker {
    margin: -0.12rem -1px;
    border: solid var(--text);
    border-width: 0 1px;
    background: linear-gradient(var(--text) 0 0) center / 100% 1px no-repeat;
    filter: drop-shadow(0 0 1px #000);
  }
</style>
