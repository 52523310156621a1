<!-- @component A six-sided die, 1em across. Without a value it is an empty place for one. -->
<script lang="ts">
  interface Props {
    value?: number;
    dark?: boolean;
    /** It tumbles in when it is first shown. */
    thrown?: boolean;
  }

  const { value, dark = false, thrown = false }: Props = $props();

  // Places on a 3×3 grid, in reading order.
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg
  class={{ dark, thrown, empty: !value }}
  viewBox="0 0 100 100"
  role="img"
  aria-label={value ? `${value}` : 'not rolled'}
>
  {#each PIPS[value ?? 0] as pip (pip)}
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
