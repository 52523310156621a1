<!-- @component How fair the chosen scenario is. It is a button so that the keyboard can reach the figures behind it. -->
<script lang="ts">
  import type { Episode } from '../../../engine/core/ruleset';
  import DifficultyMark from '../../shell/difficulty/DifficultyMark.svelte';

  interface Props {
    scenario: string;
    /** The scenario's episode, and then any that it borrows from. */
    library: readonly Episode[];
  }

  const { scenario, library }: Props = $props();
  const id = $props.id();
</script>

<button aria-describedby={id}>
  <span class="for-readers">Fairness:</span>
  {#key scenario}<DifficultyMark {id} {scenario} library={() => library} spoken />{/key}
</button>

<style>
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    margin-left: auto;
    font-size: 0.95rem;
    cursor: help;
  }
</style>
