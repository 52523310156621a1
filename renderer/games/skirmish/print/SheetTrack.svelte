<!-- @component A pool as boxes from 0, for a pencil. The box that it starts on is bold. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  interface Props {
    name: string;
    most: number;
    start?: number;
    endsInDefeat?: boolean;
  }

  const { name, most, start, endsInDefeat = false }: Props = $props();

  /** More would be too narrow for their numbers, so the amount is written in one long box. */
  const MOST_BOXES = 20;
</script>

<div>
  <b>{name}</b>
  {#if most > MOST_BOXES}
    <span class="long">of {most}</span>
  {:else}
    {#each { length: most + 1 }, amount (amount)}
      <span class={{ start: amount === start }}>
        {#if endsInDefeat && amount === most}<Icon name="death-skull" />{:else}{amount}{/if}
      </span>
    {/each}
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 1px;
    height: 13pt;
    font: 500 7.5pt/1 var(--plain);
    font-variant-numeric: lining-nums;
  }

  b {
    flex: 0 0 45pt;
    align-self: center;
    color: var(--accent);
    font: 700 8pt/1 var(--display);
  }

  span {
    display: grid;
    flex: 0 1 18pt;
    place-content: center;
    min-width: 0;
    border: 1px solid var(--rule);
    border-radius: 2pt;
    color: var(--ink-soft);
  }

  .start {
    border: 2px solid var(--accent);
    color: var(--accent);
    font-weight: 700;
  }

  .long {
    flex: 1;
    justify-content: end;
    padding-right: 4pt;
  }
</style>
