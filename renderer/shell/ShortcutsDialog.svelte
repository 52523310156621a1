<script lang="ts">
  import { TABLE_KEYS } from '../play/table-keys';
  import Dialog from '../ui/Dialog.svelte';
  import { allCommands } from './commands.svelte';
  import { keysOf } from './shortcuts';

  const { onclose }: { onclose: () => void } = $props();

  const groups = $derived([
    { title: 'At the table', rows: TABLE_KEYS },
    {
      title: 'Commands',
      rows: allCommands().flatMap(({ label, shortcut }) =>
        shortcut ? { keys: keysOf(shortcut), does: label.replace('…', '') } : [],
      ),
    },
  ]);
</script>

<Dialog label="Keys" {onclose}>
  <div class="groups">
    {#each groups as { title, rows } (title)}
      <section>
        <h3 class="caption">{title}</h3>
        <dl>
          {#each rows as { keys, does } (does)}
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
