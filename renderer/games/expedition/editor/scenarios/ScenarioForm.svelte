<!-- @component One scenario, in three tabs. A problem's click and an undo both open the tab that they concern. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keysOf, pointer } from '../../../../../engine/core/problems';
  import { settleRules } from '../../../../../engine/expedition/content/rules';
  import { scenariosOf } from '../../../../../engine/expedition/content/scenarios';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import Icon from '../../../../ui/Icon.svelte';
  import Segments from '../../../../ui/Segments.svelte';
  import { changedIn } from '../rules/rule-guide';
  import RulesForm from '../rules/RulesForm.svelte';
  import SetUpTab from './SetUpTab.svelte';
  import StoryTab from './StoryTab.svelte';

  type Tab = 'set-up' | 'story' | 'rules';

  const { index }: { index: number } = $props();

  const editor = useEditor<ExpeditionEpisode>();
  const memory = editor.remember('scenario-tab', () => ({ tab: 'set-up' as Tab }));

  let tab = $state(memory.tab);
  let seen = editor.episode;
  const scenario = $derived(scenariosOf(editor.episode)[index]);
  const changed = $derived(changedIn(scenario.rules).length);
  const tabs: { value: Tab; label: string }[] = $derived([
    { value: 'set-up', label: 'Map and pieces' },
    { value: 'story', label: 'Story' },
    { value: 'rules', label: changed > 0 ? `Own rules (${changed})` : 'Own rules' },
  ]);

  function openTabOf(path = ''): void {
    const [list, , field] = keysOf(path);
    if (list === 'scenarios' && field) tab = field === 'story' || field === 'rules' ? field : 'set-up';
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
  <header>
    <Segments label="Part of the scenario" options={tabs} bind:value={tab} />
    <button class="button small" onclick={() => editor.startPlaytest()}>
      <Icon name="play-button" />Playtest this scenario
    </button>
  </header>
  {#key index}
    {#if tab === 'set-up'}
      <SetUpTab {scenario} {index} />
    {:else if tab === 'story'}
      <StoryTab {scenario} {index} />
    {:else}
      <div class="rules">
        <p class="muted">
          What you change here holds for this scenario alone. The rest follows the episode’s rules.
        </p>
        <RulesForm
          layer={{
            path: pointer('/scenarios', index, 'rules'),
            inherited: settleRules(editor.episode.rules),
            source: 'Episode',
          }}
        />
      </div>
    {/if}
  {/key}
</div>

<style>
  .scenario {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 27rem minmax(0, 1fr);
  }

  header {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 25rem auto;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 1rem;
    border-bottom: 1px solid var(--line);
  }

  .rules {
    position: relative;
    grid-column: 1 / -1;
    padding: 0.7rem 1rem 2rem;
    overflow-y: auto;
  }

  p {
    margin-bottom: 0.7rem;
  }
</style>
