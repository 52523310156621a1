<!-- @component The referee's hold on one square, and on the turn. -->
<script lang="ts">
  import { isDoor, type Terrain } from '../../../../engine/skirmish/map/terrain';
  import { PAINTABLE } from '../../../../engine/skirmish/referee/board';
  import { groundOf } from '../../../../engine/skirmish/rules/play';
  import { NONE } from '../../../../engine/skirmish/state';
  import { TERRAIN_NAMES } from '../../../../engine/skirmish/text/names';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { Director } from './director.svelte';
  import RefereeChoice from './RefereeChoice.svelte';

  const { director, cell }: { director: Director; cell: number } = $props();

  const { table, sight, play, controller } = $derived(director);
  const square = $derived(table.board.names[cell]);
  const terrain = $derived(groundOf(play).terrain[cell]);

  const rule = (verb: string, word: string | number = ''): void =>
    controller.referee(`${verb} ${square} ${word}`.trim());
</script>

<Stepper label="Turn" value={sight.turn} onchange={(turn) => controller.referee(`turn ${turn}`)} />
<h3 class="caption">{cell === NONE ? 'A square' : `Square ${square}`}</h3>
{#if cell === NONE}
  <p class="muted">Click a square to change it.</p>
{:else}
  {#if isDoor(terrain) || terrain === 'broken-door'}
    <RefereeChoice
      label="Door"
      words={['open', 'closed', 'broken']}
      value={terrain.replace('-door', '')}
      onchange={(word) => rule('door', word)}
    />
  {:else}
    <RefereeChoice
      label="Terrain"
      words={PAINTABLE}
      value={terrain}
      nameOf={(word) => TERRAIN_NAMES[word as Terrain]}
      onchange={(word) => rule('terrain', word)}
    />
  {/if}
  <Stepper label="Level" value={groundOf(play).levels[cell]} onchange={(level) => rule('level', level)} />
  {#if sight.finds[table.board.treasures.indexOf(cell)] === 'hidden'}
    <button class="button small" onclick={() => rule('reveal')}>Flip its token</button>
  {/if}
{/if}
