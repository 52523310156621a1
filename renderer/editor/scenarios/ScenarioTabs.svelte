<!-- @component One scenario, in tabs. A problem's click and an undo both open the tab that they concern. -->
<script lang="ts" generics="Tab extends string">
  import { type Snippet, untrack } from 'svelte';
  import { keysOf, pointer } from '../../../engine/core/problems';
  import Icon from '../../ui/Icon.svelte';
  import Segments from '../../ui/Segments.svelte';
  import { useEditor } from '../context';

  interface Props {
    index: number;
    /** With the fields of the scenario that each edits, such as story or rules/turns. The first tab has all the others. */
    tabs: readonly { value: Tab; label: string; fields?: readonly string[] }[];
    /** Fills a grid of two columns: a form, and what it comes to. */
    children: Snippet<[Tab]>;
  }

  const { index, tabs, children }: Props = $props();

  const editor = useEditor();
  const memory = editor.remember('scenario-tab', () => ({ tab: tabs[0].value }));

  let tab = $state(memory.tab);
  let seen = editor.episode;

  function openTabOf(path = ''): void {
    const [list, , field, inner] = keysOf(path);
    if (list !== 'scenarios' || !field) return;
    tab = untrack(
      () =>
        tabs.find(({ fields }) => fields?.includes(field) || fields?.includes(`${field}/${inner}`)) ??
        tabs[0],
    ).value;
  }

  $effect(() => openTabOf(editor.place.spotlight?.path));
  $effect(() => void (memory.tab = tab));
  $effect(() => {
    if (editor.episode === seen) return;
    untrack(() => openTabOf((editor.nextRedo?.after === seen ? editor.nextRedo : editor.nextUndo)?.place));
    seen = editor.episode;
  });
</script>

<div class="scenario" data-path={pointer('/scenarios', index)}>
  <header style:--tabs={tabs.length}>
    <Segments label="Part of the scenario" options={tabs} bind:value={tab} />
    <button class="button small" onclick={() => editor.startPlaytest()}>
      <Icon name="play-button" />Playtest this scenario
    </button>
  </header>
  {#key index}{@render children(tab)}{/key}
</div>

<style>
  .scenario {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 27rem minmax(0, 1fr);
  }

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, calc(var(--tabs) * 8.3rem)) auto;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }
</style>
