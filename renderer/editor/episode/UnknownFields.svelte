<!-- @component What a hand-written file holds that the app does not know, with a way to be rid of each warning. -->
<script lang="ts">
  import { placeOf, quoted } from '../../../engine/core/reading/places';
  import { shown } from '../../../engine/core/schema';
  import { removeAt, splitPointer } from '../../../engine/editing/pointers';
  import { keepAsOwn } from '../../../engine/editing/unknown-fields';
  import { useEditor } from '../context';

  const MOST_LISTED = 50;
  /** No section has this name, so undo comes back to the first, where this list is. */
  const place = '/unknown-fields';

  const editor = useEditor();

  const paths = $derived(
    editor.problems.all
      .filter(({ code, path }) => code === 'unknown-field' && editor.get(path) !== undefined)
      .map(({ path }) => path),
  );
</script>

{#if paths.length > 0}
  <section aria-label="Unknown fields" data-path={place}>
    <h2 class="caption">Unknown fields</h2>
    <p class="muted">The file holds these, but they change nothing in play. Most are slips of the pen.</p>
    <ul>
      {#each paths.slice(0, MOST_LISTED) as path (path)}
        {const [owner, key] = splitPointer(path)}
        <li class="panel" data-path={path}>
          <span>
            {placeOf(owner, editor.episode)} has <b>{quoted(key)}</b>, which is {shown(editor.get(path))}.
          </span>
          <button
            class="button small"
            onclick={() =>
              editor.edit(`keeping ${quoted(key)}`, (episode) => keepAsOwn(episode, path), { place })}
          >
            Keep as my own
          </button>
          <button
            class="button small"
            onclick={() =>
              editor.edit(`removing ${quoted(key)}`, (episode) => removeAt(episode, path), { place })}
          >
            Remove
          </button>
        </li>
      {/each}
    </ul>
    {#if paths.length > MOST_LISTED}<p class="muted">and {paths.length - MOST_LISTED} more</p>{/if}
  </section>
{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    font-size: 0.92rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.35rem 0.5rem;
  }

  span {
    flex: 1;
    min-width: 0;
  }

  b {
    color: var(--gold);
  }
</style>
