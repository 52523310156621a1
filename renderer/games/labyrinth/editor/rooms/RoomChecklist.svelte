<!-- @component What makes a room valid, ticked off for both twins as they are drawn. A fault leads to its square. -->
<script lang="ts">
  import { cellName } from '../../../../../engine/core/grid';
  import { roomChecks } from '../../../../../engine/labyrinth/checks/rooms';
  import { TWINS } from '../../../../../engine/labyrinth/content/catalogue';
  import { planOf } from '../../../../../engine/labyrinth/editing/rooms/spread';
  import { ROOM_GRID } from '../../../../../engine/labyrinth/rooms/plan';
  import ProblemMark from '../../../../editor/parts/ProblemMark.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { tooltip } from '../../../../ui/tooltip.svelte';
  import { TWIN_EMBLEMS } from '../../looks';
  import { TWIN_NAMES } from './sheet';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const checks = $derived(TWINS.map((twin) => roomChecks(planOf(studio.pair, twin))));
</script>

<table aria-label="What a room needs">
  <thead>
    <tr>
      <th><h3 class="caption">What a room needs</h3></th>
      {#each TWINS as twin (twin)}
        <th aria-label={TWIN_NAMES[twin]} {@attach tooltip(`The ${twin} room`)}>
          <Icon name={TWIN_EMBLEMS[twin]} />
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each checks[0] as { id, label }, row (id)}
      <tr class={{ failed: checks.some((each) => !each[row].passed) }}>
        <th scope="row">{label}</th>
        {#each TWINS as twin, column (twin)}
          {const { fault, squares } = $derived(checks[column][row])}
          <td>
            {#if fault}
              {const message = $derived(`The ${twin} room ${fault}.`)}
              <button
                class="tool"
                aria-label={message}
                onclick={() =>
                  studio.editor.place.goTo(
                    `${studio.pathOf(twin)}/plan`,
                    squares.map((square) => cellName(ROOM_GRID, square))[0],
                  )}
                {@attach tooltip(message)}
              >
                <ProblemMark problems={[{ severity: 'error' }]} />
              </button>
            {:else}
              <span role="img" aria-label="Passed">✓</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.9rem;
    line-height: 1.1;
  }

  th {
    height: 1.75rem;
    padding: 0.15rem 0;
    color: var(--muted);
    font-weight: 400;
  }

  tbody th {
    text-align: left;
  }

  tbody tr {
    border-top: 1px solid #ffffff0c;
  }

  .failed th {
    color: var(--text);
  }

  td {
    width: 1.6rem;
    color: var(--good);
    text-align: center;
  }

  .tool {
    display: flex;
    min-width: 1.6rem;
    height: 1.4rem;
    padding: 0;
    font-size: 1.05rem;
  }
</style>
