<!-- @component For the prompt, while bots play every seat. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import KeyCap from '../../ui/KeyCap.svelte';
  import type { BotSeats } from './bot-seats.svelte';

  const { bots }: { bots: BotSeats } = $props();

  const seats = $derived(Object.keys(bots.seating));
  const label = $derived(bots.paused ? 'Go on' : 'Pause');
</script>

{#if bots.playAlone}
  <button class="button" onclick={() => (seats.length > 1 ? bots.setChoosing(true) : bots.toggle(seats[0]))}>
    Take over
  </button>
  <button class="button pause" aria-keyshortcuts="P" onclick={() => bots.setPaused(!bots.paused)}>
    <Icon name={bots.paused ? 'play-button' : 'pause-button'} />{label}
    <KeyCap sign="P" />
  </button>
{/if}

<style>
  .button {
    flex: none;
  }

  .pause {
    width: 7.4rem;
    padding-inline: 0;
  }
</style>
