<script lang="ts">
  import { onMount } from 'svelte';
  import type { EpisodeEntry, WorkshopEntry } from '../../electron/bridge';
  import type { Rulebook } from '../../engine/core/rulebook';
  import { gameName, loadGame, RULESETS } from '../games/registry';
  import { type KeyNote, TABLE_KEYS } from '../play/table/table-keys';
  import Tooltip from '../ui/Tooltip.svelte';
  import AboutDialog from './about/AboutDialog.svelte';
  import Access from './Access.svelte';
  import Announcer from './messages/Announcer.svelte';
  import { appCommands, type AppDialog } from './commands/app-commands';
  import CommandPalette from './commands/CommandPalette.svelte';
  import { menuItems, offerCommands, runCommand, runShortcut } from './commands/commands.svelte';
  import { arrival } from './arrival.svelte';
  import DropZone from './DropZone.svelte';
  import { isAtRisk } from './leaving.svelte';
  import Library from './library/Library.svelte';
  import { closeWindow, currentScreen, openDraft, openFile, openPrinting } from './navigation.svelte';
  import Notices from './messages/Notices.svelte';
  import { notify } from './messages/notices.svelte';
  import { reducedMotion } from './preferences.svelte';
  import PrintDialog from './library/PrintDialog.svelte';
  import Question from './messages/Question.svelte';
  import { holdUnsavedRosters } from './rosters.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import ShortcutsDialog from './commands/ShortcutsDialog.svelte';
  import WorkshopDialog from './library/WorkshopDialog.svelte';

  const screen = $derived(currentScreen());
  const title = $derived(
    screen.kind === 'edit'
      ? `${screen.editor.isUnsaved ? '• ' : ''}${screen.editor.episode.title} – Portal Tales`
      : 'Portal Tales',
  );
  let recent: WorkshopEntry[] = $state.raw([]);
  let rulebooks: Record<string, Rulebook> | null = $state.raw(null);
  let dialog: AppDialog | null = $state(null);
  let printable: EpisodeEntry[] | null = $state.raw(null);

  /** Asks which episode, unless the screen leaves no doubt. */
  async function print(): Promise<void> {
    if (screen.kind === 'edit') return screen.editor.place.show('/print');
    const onShow = screen.kind === 'set-up' ? screen.episode.id : null;
    const entries = (await window.portal.listEpisodes()).filter(
      ({ playable }) => playable && (onShow === null || playable.id === onShow),
    );
    if (entries.length === 1 && screen.kind !== 'play') await openPrinting(entries[0]);
    else printable = entries;
  }

  /** Of the game on screen, with its numbers. Null in the library. */
  async function rulebookOnShow(): Promise<Rulebook | null> {
    if (screen.kind === 'play') return screen.controller.module.rulebook({ game: screen.controller.game });
    if (screen.kind === 'set-up') return screen.module.rulebook({ episode: screen.episode });
    if (screen.kind === 'edit')
      return screen.editor.module.game.rulebook({
        game: screen.editor.playtest?.game,
        episode: screen.editor.episode,
      });
    if (screen.kind !== 'print') return null;
    const { episode } = screen.studio.printable;
    return (await loadGame(episode.ruleset)).rulebook({ episode });
  }

  async function showRules(): Promise<void> {
    const own = await rulebookOnShow();
    if (own) return void (rulebooks = { [own.title]: own });
    const modules = await Promise.all(RULESETS.map(loadGame));
    rulebooks = Object.fromEntries(modules.map((each) => [gameName(each.ruleset.id), each.rulebook({})]));
  }

  function tableKeys(): KeyNote[] | null {
    if (screen.kind === 'play') return screen.controller.module.keys ?? TABLE_KEYS;
    if (screen.kind === 'set-up') return screen.module.keys ?? TABLE_KEYS;
    if (screen.kind !== 'edit') return TABLE_KEYS;
    return screen.editor.playtest && (screen.editor.playtest.module.keys ?? TABLE_KEYS);
  }

  function apologise(): void {
    notify(
      screen.kind === 'edit'
        ? 'Something went wrong in the app. Your work is still here, and can be saved.'
        : 'Something went wrong in the app. If your game does not go on, open it again from the library.',
      'error',
    );
  }

  offerCommands(() => appCommands({ open: (wanted) => (dialog = wanted), print, showRules }));

  offerCommands(() =>
    recent.map(({ handle, title }) => ({
      id: `recent-${handle}`,
      menu: 'file',
      group: 'recent',
      label: `Edit “${title.slice(0, 60)}”`,
      run: () => openDraft({ kind: 'edit', handle }),
    })),
  );

  $effect(() => {
    const open = screen.kind === 'edit' ? screen.editor.file.location : undefined;
    void arrival
      .then(() => window.portal.listWorkshop())
      .then((listed) => (recent = listed.recent.filter(({ location }) => location !== open)));
  });

  // Going through text keeps an unchanged list from rebuilding the menus under the user's pointer.
  const menus = $derived(JSON.stringify(menuItems()));
  $effect(() => void window.portal.setMenu(JSON.parse(menus)));
  $effect(() => void document.body.classList.toggle('still', reducedMotion()));

  holdUnsavedRosters();
  $effect(() => {
    const isHeld = isAtRisk('window');
    void arrival.then(() => window.portal.holdWindow(isHeld));
  });

  onMount(async () => {
    window.portal.onMenuCommand(runCommand);
    window.portal.onCloseRequested(closeWindow);
    await arrival;
    document.body.classList.add('grained');
    window.portal.onFileOpened(openFile);
  });
</script>

<svelte:window onkeydown={runShortcut} onerror={apologise} onunhandledrejection={apologise} />

<svelte:head><title>{title}</title></svelte:head>

{#key screen}
  {#if screen.kind === 'library'}
    <Library />
  {:else if screen.kind === 'set-up'}
    {const { module, episode, library, scenario, begin } = $derived(screen)}
    <module.SetUp {episode} {library} {scenario} onstart={begin} />
  {:else if screen.kind === 'edit'}
    <screen.View editor={screen.editor} />
  {:else if screen.kind === 'print'}
    <screen.View studio={screen.studio} />
  {:else}
    <screen.View controller={screen.controller} />
  {/if}
{/key}

{#if rulebooks}<RulesDialog {rulebooks} onclose={() => (rulebooks = null)} />{/if}
{#if dialog === 'palette'}<CommandPalette onclose={() => (dialog = null)} />{/if}
{#if dialog === 'shortcuts'}<ShortcutsDialog tableKeys={tableKeys()} onclose={() => (dialog = null)} />{/if}
{#if dialog === 'about'}<AboutDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'workshop'}<WorkshopDialog onclose={() => (dialog = null)} />{/if}
{#if printable}<PrintDialog entries={printable} onclose={() => (printable = null)} />{/if}
<Question />
<DropZone />
<Notices />
<Access />
<Announcer />
<Tooltip />
