<script lang="ts">
  import { TABLE_KEYS } from '../play/table-keys';
  import Dialog from '../ui/Dialog.svelte';
  import { allCommands, type Command } from './commands.svelte';
  import { keysOf } from './shortcuts';

  const { atTable, onclose }: { atTable: boolean; onclose: () => void } = $props();

  const rowsOf = (...menus: Command['menu'][]): { keys: string[]; does: string }[] =>
    allCommands().flatMap(({ label, shortcut, menu }) =>
      shortcut && menus.includes(menu) ? { keys: keysOf(shortcut), does: label.replace('…', '') } : [],
    );

  const groups = $derived(
    atTable
      ? [
          { title: 'At the table', rows: TABLE_KEYS },
          { title: 'Commands', rows: rowsOf('file', 'edit', 'game', 'view', 'help') },
        ]
      : [
          { title: 'The episode', rows: rowsOf('file', 'edit', 'game', 'help') },
          { title: 'Tools', rows: rowsOf('tools') },
          { title: 'View', rows: rowsOf('view') },
        ].filter(({ rows }) => rows.length > 0),
  );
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
