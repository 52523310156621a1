<!-- @component The keys of the screen on show: those of its board, and each menu's. -->
<script lang="ts">
  import { CANVAS_KEYS, LIST_KEYS } from '../../editor/canvas/canvas-keys';
  import type { KeyNote } from '../../play/table/table-keys';
  import Dialog from '../../ui/Dialog.svelte';
  import { inMenuOrder, MENU_NAMES } from './command-search';
  import { allCommands } from './commands.svelte';
  import { keysOf } from './shortcuts';

  /** `tableKeys` is null in the editor. */
  const { tableKeys, onclose }: { tableKeys: KeyNote[] | null; onclose: () => void } = $props();

  const keyed = $derived(inMenuOrder(allCommands()).filter(({ shortcut }) => shortcut));
  const groups = $derived([
    ...(tableKeys
      ? [{ title: 'At the table', rows: tableKeys }]
      : [
          { title: 'On a map', rows: CANVAS_KEYS },
          { title: 'In a list', rows: LIST_KEYS },
        ]),
    ...[...Map.groupBy(keyed, ({ menu }) => menu)].map(([menu, commands]) => ({
      title: MENU_NAMES[menu],
      rows: commands.map(({ label, shortcut }) => ({
        keys: keysOf(shortcut!),
        does: label.replace('…', ''),
      })),
    })),
  ]);
</script>

<Dialog label="Keys" {onclose}>
  <div class="groups">
    {#each groups as { title, rows } (title)}
      <section>
        <h3 class="caption">{title}</h3>
        <dl>
          {#each rows as { keys, does }, index (index)}
            <dt>
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    width: min(70rem, 100vw - 6rem);
    columns: 20rem;
    column-gap: 1.8rem;
  }

  section {
    padding-bottom: 0.9rem;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: minmax(5.6rem, auto) 1fr;
    align-items: baseline;
    gap: 0.25rem 0.7rem;
    margin-top: 0.5rem;
  }

  dt {
    display: flex;
    justify-content: end;
    gap: 0.2rem;
    color: var(--brass-bright);
    font-size: 1.1rem;
  }
</style>
