<!-- @component Chooses who plays one seat: a person, or a bot of some level. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BotLevel } from '../../../engine/bots/bots';
  import Segments from '../../ui/Segments.svelte';
  import { BOT_LEVELS } from './bot-names';

  interface Props {
    seat: string;
    colour?: string;
    level: BotLevel | null;
    /** Shown in place of the note on a bot, and as high. */
    person: Snippet;
  }

  let { seat, colour, level = $bindable(), person }: Props = $props();

  const OPTIONS = [
    { value: 'person' as const, label: 'Person' },
    ...Object.entries(BOT_LEVELS).map(([value, { label }]) => ({ value: value as BotLevel, label })),
  ];
</script>

<div class="seat">
  <b>
    {#if colour}<span class="swatch" style:background={colour}></span>{/if}{seat}
  </b>
  <Segments
    label="Who plays: {seat}"
    options={OPTIONS}
    bind:value={() => level ?? 'person', (value) => (level = value === 'person' ? null : value)}
  />
  <div class="about">
    {#if level}<span class="muted">{BOT_LEVELS[level].note}</span>{:else}{@render person()}{/if}
  </div>
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  b {
    font-weight: 500;
    line-height: 1.1;
  }

  .swatch {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.4em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #ffffff60;
  }

  .about {
    display: grid;
    align-items: center;
    min-height: 2em;
    font-size: 0.92rem;
    line-height: 1.05;
  }
</style>
