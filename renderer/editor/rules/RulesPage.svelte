<!-- @component The episode's rules, beside a list of their groups and of the scenarios that change them again. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import { count } from '../../../engine/core/words';
  import { nameOf } from '../../../engine/editing/things';
  import { useEditor } from '../context';
  import Workbench from '../parts/Workbench.svelte';
  import { changedIn, type RuleEntry, type RuleGroup } from './rule-entry';

  interface Props {
    groups: readonly RuleGroup[];
    /** The form, with a section for each group that is labelled by its title. */
    children: Snippet;
  }

  const { groups, children }: Props = $props();

  const editor = useEditor();

  let page: HTMLElement;
  const everyRule = $derived(groups.flatMap(({ rules }) => rules));
  const overriding = $derived(
    editor.things.in('scenarios').flatMap((content, index) => {
      const path = pointer('/scenarios', index);
      const changes = changedIn(editor.get(`${path}/rules`), everyRule);
      return changes.length > 0 ? { content, path, changes } : [];
    }),
  );

  async function jumpTo(title: string, [first]: RuleEntry[]): Promise<void> {
    await editor.place.goTo(`/rules${first.key}`);
    page.querySelector(`section[aria-label="${title}"]`)?.scrollIntoView();
  }
</script>

<Workbench>
  {#snippet left()}
    <nav aria-label="Groups of rules">
      <h2 class="caption">Rules</h2>
      {#each groups as { title, rules } (title)}
        {const changed = $derived(changedIn(editor.get('/rules'), rules).length)}
        <button class="tool" onclick={() => jumpTo(title, rules)}>
          {title}{#if changed > 0}<b>{changed}<span class="for-readers"> changed</span></b>{/if}
        </button>
      {/each}
    </nav>
    <p class="muted">These apply to the whole episode. It plays well without a change to any of them.</p>
    {#if overriding.length > 0}
      <nav aria-label="Scenarios with rules of their own">
        <h2 class="caption">Changed again in</h2>
        {#each overriding as { content, path, changes } (path)}
          <button
            class="tool"
            aria-label="{nameOf(content)}, {count(changes.length, 'rule')}"
            onclick={() => editor.place.goTo(`${path}/rules${changes[0].key}`)}
          >
            <span class="one-line">{nameOf(content)}</span> <b>{changes.length}</b>
          </button>
        {/each}
      </nav>
    {/if}
  {/snippet}
  <div class="page" bind:this={page}>
    {@render children()}
  </div>
</Workbench>

<style>
  nav {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
  }

  h2 {
    margin: 0.3rem 0 0.3rem 0.2rem;
  }

  .tool {
    justify-content: space-between;
    color: var(--text);
  }

  b {
    flex: none;
    min-width: 1.3em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.85rem;
    text-align: center;
  }

  p {
    padding-inline: 0.45rem;
    font-size: 0.88rem;
  }

  .page {
    position: relative;
    padding: 1rem 1.3rem 2rem;
    overflow-y: auto;
  }
</style>
