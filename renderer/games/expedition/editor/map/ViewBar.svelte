<!-- @component How the map is shown: the overlay, the grid lines and the zoom. -->
<script lang="ts">
  import CommandButton from '../../../../shell/CommandButton.svelte';
  import { offerCommands } from '../../../../shell/commands.svelte';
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

  offerCommands(() =>
    COMMANDS.map(([kind, label, shortcut]) => ({
      id: `overlay-${kind}`,
      menu: 'view',
      group: 'overlays',
      label,
      shortcut,
      checked: studio.overlay === kind,
      run: () => show(studio.overlay === kind ? 'none' : kind),
    })),
  );
</script>

<header>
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
  <div class="zoom">
    <CommandButton id="grid-lines" text="Grid" />
    <CommandButton id="zoom-out" sign="−" />
    <CommandButton id="zoom-in" sign="+" />
    <CommandButton id="zoom-fit" />
  </div>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.5rem;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    background: #211811;
    font-size: 0.92rem;
  }

  header > :global(.segments) {
    flex: 0 1 20rem;
  }

  div {
    display: flex;
  }

  .die {
    min-width: 0;
    height: 1.4em;
    padding: 0 0.2em;
    font-size: 1.3rem;
  }

  .zoom {
    margin-left: auto;
  }
</style>
