<!-- @component Lets the referee give one of the latest rolls or draws another result. -->
<script lang="ts" generics="Rules extends Game">
  import type { Game } from '../../../engine/core/game';
  import type { StateOf } from '../../games/game-module';
  import type { PlayController } from '../controller.svelte';

  interface Props {
    controller: PlayController<Rules>;
    /** Names a roll or a draw, and one of its results, given the position before it. */
    nameOf: (before: StateOf<Rules>) => string;
    resultOf: (before: StateOf<Rules>, action: Parameters<Rules['write']>[0]) => string;
  }

  const { controller, nameOf, resultOf }: Props = $props();

  const MOST_LISTED = 8;
</script>

<ul>
  {#each controller.correctable.slice(0, MOST_LISTED) as { index, before } (index)}
    {const options = $derived(controller.game.options(before))}
    <li>
      <label>
        <span>{nameOf(before)}</span>
        <select
          value={controller.history[index].action}
          onchange={({ currentTarget }) => controller.correct(index, options[currentTarget.selectedIndex])}
        >
          {#each options as option (controller.game.write(option))}
            <option value={controller.game.write(option)}>{resultOf(before, option)}</option>
          {/each}
        </select>
      </label>
    </li>
  {:else}
    <li class="muted">Nothing has been rolled or drawn yet.</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.25rem;
  }

  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    font-size: 0.9rem;
    line-height: 1.05;
  }

  span {
    min-width: 0;
  }

  label select {
    flex: none;
    max-width: 6.5rem;
    height: 1.8em;
    padding: 0 0.2em;
  }
</style>
