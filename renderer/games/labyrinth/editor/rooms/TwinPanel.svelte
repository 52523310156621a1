<!-- @component One twin: what can be done to it as a whole, and how it lies after each turn of its gear. -->
<script lang="ts">
  import { MAX_SEED, Random } from '../../../../../engine/core/random';
  import { count } from '../../../../../engine/core/words';
  import { type RoomCard, TWINS, twinOf } from '../../../../../engine/labyrinth/content/catalogue';
  import { inventRoom } from '../../../../../engine/labyrinth/editing/rooms/invent';
  import { mirroredPlan, withRoom } from '../../../../../engine/labyrinth/editing/rooms/painting';
  import { bareRoom } from '../../../../../engine/labyrinth/editing/templates';
  import { type Plan, readPlan, turnedPlan } from '../../../../../engine/labyrinth/rooms/plan';
  import {
    FOOTINGS,
    type PrintedTerrain,
    TERRAIN_NAMES,
  } from '../../../../../engine/labyrinth/rooms/terrain';
  import Icon from '../../../../ui/Icon.svelte';
  import { tooltip } from '../../../../ui/tooltip.svelte';
  import RoomPicture from '../../art/RoomPicture.svelte';
  import { TWIN_EMBLEMS } from '../../looks';
  import { TWIN_NAMES } from './sheet';
  import type { Studio } from './studio.svelte';

  const { studio, room }: { studio: Studio; room: RoomCard } = $props();

  const way = $derived(room.turns === 'clockwise' ? 1 : -1);
  // Derived apart, so that a stroke on the twin does not paint these four again.
  const content = $derived(room.content);
  const number = $derived(room.number);
  const turns = $derived(room.turns);
  const drawn = $derived({ plan: readPlan(content), number, turns });
  const feature: PrintedTerrain = $derived.by(() => {
    const { ink } = studio.swatch;
    return ink !== 'mist' && FOOTINGS[ink] === 'obstacle' ? ink : 'pit';
  });

  function replace(step: string, plan: Plan, twin = turns): void {
    studio.easel.write(step, withRoom(studio.pair, twin, plan));
  }

  const actions = $derived([
    {
      label: 'Turn the drawing',
      emblem: TWIN_EMBLEMS[turns],
      run: () => replace('turning', turnedPlan(room.plan, way)),
    },
    {
      label: 'Mirror it',
      emblem: 'horizontal-flip',
      run: () => replace('mirroring', mirroredPlan(room.plan)),
    },
    {
      label: 'Copy it over its twin',
      emblem: 'papers',
      run: () => replace('copy to the twin', room.plan, TWINS[twinOf(room.index)]),
    },
    {
      label: 'Make one up',
      note: `A valid room at random. Its obstacle is the one chosen in the palette: ${TERRAIN_NAMES[feature]}.`,
      emblem: 'fairy-wand',
      run: () =>
        replace('made-up room', inventRoom(Random.seeded(Math.floor(Math.random() * MAX_SEED)), feature)),
    },
    {
      label: 'Start again',
      emblem: 'broom',
      run: () => replace('starting again', readPlan(bareRoom(room.index))),
    },
  ]);
</script>

<section aria-label="The {turns} room">
  <header>
    <h3 class="caption">{TWIN_NAMES[turns]}</h3>
    {#each actions as { label, note, emblem, run } (label)}
      <button
        class="tool"
        aria-label={label}
        onclick={run}
        {@attach tooltip(note ? { title: label, lines: [note] } : label)}
      >
        <Icon name={emblem} />
      </button>
    {/each}
  </header>
  <ol aria-label="Orientations">
    {#each [0, 1, 2, 3] as made (made)}
      <li>
        <RoomPicture room={drawn} quarters={(made * way) & 3} size="100%" />
        <small class="muted">{made === 0 ? 'As drawn' : count(made, 'turn')}</small>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 0.2rem 0.7rem 0.3rem;
    border-top: 1px solid var(--line);
    background: #1b140e;
  }

  section:first-child {
    border-right: 1px solid var(--line);
  }

  header {
    display: flex;
    align-items: center;
    margin-bottom: 0.2rem;
  }

  h3 {
    flex: 1;
    margin-right: 0.3rem;
    white-space: nowrap;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.45rem;
    text-align: center;
  }

  small {
    font-size: 0.82rem;
  }
</style>
