<!-- @component A die of six or ten sides, 1em across. Without a value it is an empty place for one. -->
<script lang="ts">
  import { untrack } from 'svelte';

  interface Props {
    value?: number;
    sides?: 6 | 10;
    dark?: boolean;
    /** It tumbles in when it is first shown. */
    thrown?: boolean;
  }

  const { value, sides = 6, dark = false, thrown = false }: Props = $props();

  const tumbles = untrack(() => thrown);

  // Places on a 3×3 grid, in reading order.
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg
  class={{ dark, thrown: tumbles, empty: !value, ten: sides === 10 }}
  viewBox="0 0 100 100"
  role="img"
  aria-label={value ? `${value}` : 'not rolled'}
>
  {#if sides === 10}
    <path class="body" d="M50 2 96 38V64L50 98 4 64V38Z" />
    {#if value}
      <path class="edges" d="M50 2 84 66 50 84 16 66ZM4 64l12 2M96 64l-12 2M50 84v14" />
      <text x="50" y="70">{value}</text>
    {/if}
  {/if}
  {#each sides === 10 ? [] : PIPS[value ?? 0] as pip (pip)}
    <circle cx={27 + (pip % 3) * 23} cy={26 + Math.floor(pip / 3) * 23} r={value === 1 ? 12 : 9} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 0.18em;
    background: linear-gradient(150deg, #fffaec, #e6d5ab);
    box-shadow:
      0 -0.06em 0.04em #8a6f4490 inset,
      0 0.05em 0.1em #000000a0;
    fill: var(--ink);
  }

  .dark {
    background: linear-gradient(150deg, #b2372f, #701a19);
    box-shadow:
      0 -0.06em 0.04em #00000070 inset,
      0 0.05em 0.1em #000000a0;
    fill: #fff3dc;
  }

  .empty {
    border: 1px dashed #8a6f44;
    background: #00000040;
    box-shadow: none;
  }

  .ten {
    border: 0;
    background: none;
    box-shadow: none;
  }

  .body {
    fill: #f6ebcb;
    stroke: #8a6f44;
    stroke-width: 3;
    stroke-linejoin: round;
  }

  .empty .body {
    fill: #00000040;
    stroke-dasharray: 9 6;
  }

  .edges {
    fill: none;
    stroke: #c9b283;
    stroke-width: 2;
  }

  text {
    font: 700 54px var(--plain);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }

  .thrown {
    animation: tumble 0.4s cubic-bezier(0.2, 0.7, 0.3, 1);
  }

  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-0.9em, -0.7em) rotate(-400deg) scale(1.35);
    }
    25% {
      opacity: 1;
    }
    70% {
      transform: translate(0.05em, -0.08em) rotate(14deg);
    }
  }
</style>
