<!-- @component Hands seats over to bots, and takes them back. The game waits while it is open. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import type { PlayController } from '../controller.svelte';
  import SeatPicker from './SeatPicker.svelte';

  const { controller }: { controller: Pick<PlayController, 'module' | 'game' | 'bots'> } = $props();

  const { module, game, bots } = $derived(controller);

  function close(): void {
    bots.setChoosing(false);
  }
</script>

<Dialog label="Who plays?" onclose={close}>
  <div class="seats">
    <p>Hand a seat over to a bot, and take it back whenever you like.</p>
    {#each game.seats as seat (seat)}
      <SeatPicker
        seat={module.seatName(game, seat)}
        colour={module.seatColour?.(game, seat)}
        bind:level={() => bots.levelOf(seat) ?? null, (level) => bots.handOver(seat, level)}
      >
        {#snippet person()}<span class="muted">Somebody at this table decides.</span>{/snippet}
      </SeatPicker>
    {/each}
  </div>
  <div class="actions"><button class="button primary" onclick={close}>Back to the game</button></div>
</Dialog>

<style>
  .seats {
    display: grid;
    gap: 0.6rem;
    width: 26rem;
  }
</style>
