<!-- @component A map's key: columns of pictures, each drawn as on the board, with a name and a sentence. -->
<script lang="ts">
  import type { Context } from '../../board/art/brush';
  import Dialog from '../../ui/Dialog.svelte';
  import { loadEmblems } from '../../ui/emblems';
  import Painting from '../../ui/Painting.svelte';
  import { KEY_SPAN as SPAN, type KeyEntry } from './key-entries';

  interface Props {
    columns: { title: string; entries: KeyEntry[] }[];
    /** Those that the pictures need. */
    emblems: string[];
    /** For many entries. */
    dense?: boolean;
    onclose: () => void;
  }

  const { columns, emblems, dense = false, onclose }: Props = $props();

  function paintEntry({ spot, paint }: KeyEntry, context: Context, width: number): void {
    const area = { x: spot.x - SPAN / 2, y: spot.y - SPAN / 2, width: SPAN, height: SPAN };
    context.scale(width / SPAN, width / SPAN);
    context.translate(-area.x, -area.y);
    paint(context, area);
  }
</script>

<Dialog label="Map key" {onclose}>
  <div class={['columns', { dense }]} style:--count={columns.length}>
    {#each columns as { title, entries }, index (index)}
      <section>
        <h3 class="caption">{title}</h3>
        <ul>
          {#each entries as entry (entry.name)}
            <li>
              <span class="picture">
                {#await loadEmblems(emblems) then}
                  <Painting paint={(context, width) => paintEntry(entry, context, width)} />
                {/await}
              </span>
              <p><b>{entry.name}</b> {entry.text}</p>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(var(--count), minmax(0, 19.5rem));
    gap: 1.6rem;
  }

  :global(.enlarged) .columns {
    grid-template-columns: minmax(0, 30rem);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 4.6rem;
    line-height: 1.15;
  }

  .picture {
    position: relative;
    flex: none;
    width: 3.6rem;
    height: 3.6rem;
    overflow: hidden;
    border-radius: 0.5rem;
    background: var(--paper);
  }

  b {
    display: block;
    color: var(--brass-bright);
  }

  .dense {
    gap: 1rem;
    font-size: 0.88rem;
  }

  .dense li {
    gap: 0.5rem;
    min-height: 3.55rem;
    padding-block: 0.2rem;
    line-height: 1.05;
  }

  .dense .picture {
    width: 3rem;
    height: 3rem;
    background: #4b4034;
  }
</style>
