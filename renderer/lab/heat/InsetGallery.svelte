<!-- @component The board and each of its insets in small, with their heat, to compare and to choose among. -->
<script lang="ts">
  import type { Trial } from '../../../engine/balance/playing';
  import type { Report } from '../../../engine/balance/report';
  import { spotsOf } from './heat';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    trial: Trial;
    report: Report;
    /** Which of the heat maps. */
    map: number;
    /** The top of the scale that the insets share. */
    most: number;
    /** An inset's id, or null for the board. */
    chosen: string | null;
  }

  let { trial, report, map, most, chosen = $bindable() }: Props = $props();
  const group = $props.id();

  const entries = $derived([
    { id: null, name: 'The whole board', spots: spotsOf(report.heatMaps[map], report.board.grid) },
    ...report.insets!.map(({ id, name, grid, heatMaps }) => ({
      id,
      name,
      spots: spotsOf(heatMaps[map], grid, most),
    })),
  ]);
</script>

<div class="panel" role="radiogroup" aria-label="Part of the board">
  {#each entries as { id, name, spots } (id)}
    <label>
      <input type="radio" class="overlaid" name={group} value={id} bind:group={chosen} />
      <Thumbnail {trial} inset={id ?? undefined} patches={spots} />
      <span class="one-line">{name}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.6rem, 1fr));
    align-content: start;
    gap: 0.15rem;
    padding: 0.35rem;
    overflow-y: scroll;
  }

  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    padding: 0.3rem 0.3rem 0.15rem;
    border-radius: 0.35rem;
    color: var(--muted);
    font-size: 0.84rem;
    text-align: center;
  }

  input {
    z-index: 1;
  }

  label:hover {
    color: var(--text);
  }

  label:has(:checked) {
    background: linear-gradient(#5c452c, #46331f);
    box-shadow: 0 0 0 1px var(--brass) inset;
    color: var(--brass-bright);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--brass-bright);
  }
</style>
