<!-- @component The referee's hold on the numbers: one seat's score, points and cards, and the round. -->
<script lang="ts">
  import { scoreOf } from '../../../../engine/labyrinth/rules/scoring';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Director } from './director.svelte';

  const { director }: { director: Director } = $props();

  const { table, sight, play, controller } = $derived(director);
  const inTurn = $derived(Math.max(0, sight.turn.seat));
  let seat = $derived(inTurn);
  const hand = $derived(sight.hands[seat]);

  function set(key: string, value: number | string): void {
    controller.referee(`set ${table.seats[seat].id} ${key} ${value}`);
  }
</script>

{#snippet cards(label: string, key: string, values: readonly number[])}
  <h3 class="caption">{label}</h3>
  <input
    aria-label={label}
    value={values.join(' ')}
    onchange={({ currentTarget: input }) => {
      const wanted = input.value.replaceAll(',', ' ');
      input.value = values.join(' ');
      set(key, wanted);
    }}
  />
{/snippet}

<select aria-label="Seat" bind:value={seat}>
  {#each table.seats as { id, name }, index (id)}<option value={index}>{name}</option>{/each}
</select>
<Stepper label="Score" value={scoreOf(play, seat)} onchange={(value) => set('score', value)} />
{#if seat === sight.turn.seat && sight.turn.card > 0}
  <Stepper
    label="Action points"
    value={sight.turn.points}
    onchange={(value) => set('action-points', value)}
  />
{/if}
<Stepper label="Jump cards" value={hand.jumpCards} onchange={(value) => set('jump-cards', value)} />
{@render cards('Action cards', 'action-cards', hand.actionCards)}
{@render cards('Combat cards', 'combat-cards', hand.combatCards)}
<h3 class="caption">The game</h3>
<Stepper label="Round" value={sight.round} onchange={(value) => controller.referee(`round ${value}`)} />
