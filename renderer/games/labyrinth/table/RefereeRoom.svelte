<!-- @component The referee's hold on one room: face up, how it lies, its portcullises and its water. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { gatesIn } from '../../../../engine/labyrinth/queries/gates';
  import { WATER_LEVELS } from '../../../../engine/labyrinth/state';
  import Icon from '../../../ui/Icon.svelte';
  import { DEED_EMBLEMS, TWIN_EMBLEMS } from '../looks';
  import type { Director } from './director.svelte';

  let { director, place = $bindable() }: { director: Director; place: number } = $props();

  const TURNS = [
    { way: 'clockwise', label: 'Turn clockwise', emblem: TWIN_EMBLEMS.clockwise },
    { way: 'counter-clockwise', label: 'Turn counter-clockwise', emblem: TWIN_EMBLEMS['counter-clockwise'] },
    { way: 'half', label: 'Turn half round', emblem: DEED_EMBLEMS.inversion },
  ];

  const { table, sight, play, controller } = $derived(director);
  const laid = $derived(sight.rooms[place]);
</script>

{#snippet setting(label: string, now: string, values: readonly string[], change: string)}
  <h3 class="caption">{label}</h3>
  <select
    aria-label={label}
    value={now}
    onchange={({ currentTarget: select }) => {
      const wanted = select.value;
      // It shows what holds, and the change may be refused.
      select.value = now;
      controller.referee(`${change} ${wanted}`);
    }}
  >
    {#each values as value (value)}<option {value}>{capitalised(value)}</option>{/each}
  </select>
{/snippet}

<select aria-label="Room" bind:value={place}>
  {#each sight.rooms as each, index (index)}
    <option value={index}>{index + 1}. {each ? table.rooms[each.room].name : 'Face down'}</option>
  {/each}
</select>
<p class="muted">Or click one on the board.</p>
{#if laid}
  {#each TURNS as { way, label, emblem } (way)}
    <button class="button" onclick={() => controller.referee(`turn ${place + 1} ${way}`)}>
      <Icon name={emblem} />{label}
    </button>
  {/each}
  {#each gatesIn(play, place) as { between, state } (between.join())}
    {const [near, far] = $derived(between.map((cell) => table.board.names[cell]))}
    {@render setting(
      `Portcullis, ${near} to ${far}`,
      state,
      ['closed', 'open', 'broken'],
      `gate ${near} ${far}`,
    )}
  {/each}
  {#if table.rules.vessels}{@render setting(
      'Water level',
      laid.level,
      WATER_LEVELS,
      `level ${place + 1}`,
    )}{/if}
{:else}
  <button class="button" onclick={() => controller.referee(`reveal ${place + 1}`)}>Reveal</button>
  <p class="muted">It is drawn when you go back to the game.</p>
{/if}
