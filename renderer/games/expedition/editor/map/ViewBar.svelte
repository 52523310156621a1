<!-- @component Chooses the overlay. -->
<script lang="ts">
  import { overlayCommands } from '../../../../editor/maps/overlay-commands';
  import { offerCommands } from '../../../../shell/commands/commands.svelte';
  import Die from '../../../../ui/Die.svelte';
  import Segments from '../../../../ui/Segments.svelte';
  import { OVERLAYS, type OverlayKind } from './overlays';
  import type { Studio } from './studio.svelte';

  const { studio }: { studio: Studio } = $props();

  const COMMANDS: [OverlayKind, string, string][] = [
    ['distance', 'Distance to the target', 'D'],
    ['cut-off', 'What cannot be reached', 'U'],
    ['landings', 'Where a die can land', 'O'],
  ];

  const show = (kind: OverlayKind): OverlayKind => (studio.overlay = kind);
  const chooseDie = (die: number): number => (studio.die = die);

  offerCommands(() => overlayCommands(COMMANDS, studio.overlay, show));
</script>

<Segments label="Overlay" options={OVERLAYS} bind:value={() => studio.overlay, show} />
{#if studio.overlay === 'landings'}
  <div role="group" aria-label="Die">
    {#each [1, 2, 3, 4, 5, 6] as die (die)}
      <button
        class="tool die"
        aria-label="A die of {die}"
        aria-pressed={studio.die === die}
        onclick={() => chooseDie(die)}
      >
        <Die value={die} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
  }

  .die {
    min-width: 0;
    height: 1.4em;
    padding: 0 0.2em;
    font-size: 1.3rem;
  }
</style>
