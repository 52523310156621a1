<script lang="ts">
  import { located } from '../../../../../engine/core/located';
  import { count } from '../../../../../engine/core/words';
  import { nameOf } from '../../../../../engine/editing/things';
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import Workbench from '../../../../editor/Workbench.svelte';
  import {
    changedIn,
    DECK_RULES,
    MINION_RULES,
    PLAY_RULES,
    type RuleEntry,
    SUPPLY_RULES,
  } from './rule-guide';
  import RulesForm from './RulesForm.svelte';

  const GROUPS = [
    ...PLAY_RULES,
    { title: 'Decks', rules: Object.values(DECK_RULES) },
    { title: 'Supplies', rules: SUPPLY_RULES },
    { title: 'The minion', rules: MINION_RULES },
  ];

  const editor = useEditor<ExpeditionEpisode>();

  let page: HTMLElement;
  const overriding = $derived(
    located(editor.episode.scenarios, '/scenarios').filter(
      ({ content }) => changedIn(content.rules).length > 0,
    ),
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
      {#each GROUPS as { title, rules } (title)}
        {const changed = $derived(changedIn(editor.episode.rules, rules).length)}
        <button class="tool" onclick={() => jumpTo(title, rules)}>
          {title}{#if changed > 0}<b>{changed}<span class="for-readers"> changed</span></b>{/if}
        </button>
      {/each}
    </nav>
    <p class="muted">These apply to the whole episode. It plays well without a change to any of them.</p>
    {#if overriding.length > 0}
      <nav aria-label="Scenarios with rules of their own">
        <h2 class="caption">Changed again in</h2>
        {#each overriding as { content, path } (path)}
          {const changes = $derived(changedIn(content.rules))}
          <button
            class="tool"
            aria-label="{nameOf(content)}, {count(changes.length, 'rule')}"
            onclick={() => editor.place.goTo(`${path}/rules${changes[0].key}`)}
          >
            <span class="one-line">{nameOf(content)}</span><b>{changes.length}</b>
          </button>
        {/each}
      </nav>
    {/if}
  {/snippet}
  <div class="page" bind:this={page}>
    <RulesForm layer={{ path: '/rules', inherited: settleRules(), source: 'Default' }} />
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
