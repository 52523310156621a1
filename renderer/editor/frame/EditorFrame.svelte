<!-- @component The layout of the editor: a toolbar, the sections on the left, the open one, and the problems below. -->
<script lang="ts">
  import LiveGauge from '../../lab/gauge/LiveGauge.svelte';
  import CommandButton from '../../shell/commands/CommandButton.svelte';
  import { offerCommands, runCommand, suspendCommandsWhile } from '../../shell/commands/commands.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import Proofreader from '../cards/Proofreader.svelte';
  import { useEditor } from '../context';
  import { editorCommands } from './editor-commands';
  import ConflictBar from '../files/ConflictBar.svelte';
  import ImportDialog from '../files/ImportDialog.svelte';
  import ProblemsPanel from './ProblemsPanel.svelte';
  import SectionRail from './SectionRail.svelte';
  import SectionTabs from './SectionTabs.svelte';

  const editor = useEditor();
  const { file, place } = editor;

  let isChoosingImport = $state(false);
  const status = $derived(
    editor.isUnsaved ? 'Unsaved changes' : file.location === null ? 'Not saved yet' : 'Saved',
  );

  suspendCommandsWhile(() => editor.playtest !== null);
  offerCommands(() => editorCommands(editor, () => (isChoosingImport = true)));
</script>

<main data-testid="editor">
  <header class="top-bar">
    <nav aria-label="File">
      <CommandButton id="library" text="Library" />
      <CommandButton id="save" text="Save" />
      <CommandButton id="undo" />
      <CommandButton id="redo" />
    </nav>
    <div class="title">
      <h1 class="one-line">{editor.episode.title}</h1>
      <span class="muted" data-testid="save-status" {@attach tooltip(file.location ?? undefined)}>
        {status}
      </span>
    </div>
    <nav aria-label="Episode">
      <CommandButton id="import" text="Import" />
      <CommandButton id="share" text="Share" />
      <CommandButton id="shortcuts" />
      <button
        class="button primary small"
        onclick={() => runCommand('playtest')}
        {@attach tooltip('Play the draft as it is (F5)')}
      >
        <Icon name="play-button" />Playtest
      </button>
    </nav>
  </header>
  <div class="conflict"><ConflictBar /></div>
  <SectionRail />
  <div class="section" role="region" aria-label={place.section.label}>
    <SectionTabs />
    <div class="view">
      {#key place.section}<place.section.View />{/key}
    </div>
  </div>
  <ProblemsPanel />
  <LiveGauge />
</main>

<Proofreader />
{#if isChoosingImport}<ImportDialog onclose={() => (isChoosingImport = false)} />{/if}
{#each editor.importing ? [editor.importing] : [] as { importer, file } (file)}
  <importer.Dialog {file} onclose={() => (editor.importing = null)} />
{/each}

<style>
  main {
    display: grid;
    grid-template: 2.6rem auto minmax(0, 1fr) auto / auto minmax(0, 1fr) auto;
    height: var(--screen-height);
  }

  header {
    grid-column: 1 / -1;
  }

  nav {
    display: flex;
    align-items: center;
    gap: 0.15rem;
  }

  nav:last-child {
    justify-content: end;
  }

  .button {
    margin-left: 0.4rem;
  }

  .title {
    display: flex;
    align-items: baseline;
    gap: 0.8rem;
    white-space: nowrap;
  }

  .conflict {
    grid-column: 1 / -1;
  }

  .section {
    display: grid;
    grid-column: 2 / -1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .view {
    display: grid;
    grid-row: 2;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
