<!-- @component The referee's hold on one character: where it is, its pools, injuries and counters. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/core/words';
  import { FACINGS } from '../../../../engine/skirmish/map/geometry';
  import { SETTABLE } from '../../../../engine/skirmish/referee/pieces';
  import { NONE } from '../../../../engine/skirmish/state';
  import { membersOn, SEATS } from '../../../../engine/skirmish/table';
  import { seatName } from '../../../../engine/skirmish/text/names';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Director } from './director.svelte';
  import RefereeChoice from './RefereeChoice.svelte';

  let { director, piece = $bindable() }: { director: Director; piece: number } = $props();

  const { table, sight, controller } = $derived(director);
  const held = $derived(sight.pieces[piece]);

  const rule = (verb: string, rest = ''): void =>
    controller.referee(`${verb} ${table.members[piece].id} ${rest}`.trim());
</script>

<select aria-label="Character" bind:value={piece}>
  <option value={NONE} disabled>Choose a character…</option>
  {#each SEATS as seat, side (seat)}
    <optgroup label={seatName(seat)}>
      {#each membersOn(table, side) as { index, character } (index)}
        {const { at, fate } = $derived(sight.pieces[index])}
        <option value={index}>{character.name} ({table.board.names[at] ?? fate ?? 'in reserve'})</option>
      {/each}
    </optgroup>
  {/each}
</select>
<p class="muted">{held ? 'Click a free square to put it there.' : 'Or click one on the board.'}</p>
{#if held?.fate === null}
  {const numbers = $derived({ ...held, ...held.counters })}
  <div>
    {#each SETTABLE as key (key)}
      <Stepper
        label={capitalised(key)}
        value={numbers[key]}
        onchange={(value) => rule('set', `${key} ${value}`)}
      />
    {/each}
  </div>
  {#if held.at !== NONE}
    <RefereeChoice
      label="Facing"
      words={FACINGS}
      value={FACINGS[held.facing]}
      onchange={(way) => rule('face', way)}
    />
    <button class="button small" onclick={() => rule('move', 'reserve')}>Put in reserve</button>
  {/if}
  <button class="button small" onclick={() => rule(held.activated ? 'ready' : 'skip')}>
    {held.activated ? 'Let it activate again' : 'Skip its activation'}
  </button>
  <button class="button small" onclick={() => rule('defeat')}>Take out of the game</button>
{/if}
