<script lang="ts">
  import type { KeyNote } from '../play/table-keys';
  import Dialog from '../ui/Dialog.svelte';
  import { allCommands, type Command } from './commands.svelte';
  import { keysOf } from './shortcuts';

  /** `tableKeys` is null in the editor. */
  const { tableKeys, onclose }: { tableKeys: KeyNote[] | null; onclose: () => void } = $props();

  function headingOf({ menu, group }: Command): string {
    if (tableKeys) return 'Commands';
    if (menu === 'edit' && group !== 'history') return 'Selection';
    return menu === 'tools' ? 'Tools' : menu === 'view' ? 'View' : 'The episode';
  }

  const groups = $derived([
    ...(tableKeys ? [{ title: 'At the table', rows: tableKeys }] : []),
    ...[...Map.groupBy(allCommands(), headingOf)]
      .map(([title, commands]) => ({
        title,
        rows: commands.flatMap(({ label, shortcut }) =>
          shortcut ? { keys: keysOf(shortcut), does: label.replace('…', '') } : [],
        ),
      }))
      .filter(({ rows }) => rows.length > 0),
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
    display: flex;
    gap: 2.5rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.4rem 0.9rem;
    margin-top: 0.7rem;
  }

  dt {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.2rem;
    color: var(--brass-bright);
    font-size: 1.1rem;
  }
</style>
