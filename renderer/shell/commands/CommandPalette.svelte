<!-- @component Finds any command of the menus by its name. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { count } from '../../../engine/core/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { commandsMatching, MENU_NAMES } from './command-search';
  import { allCommands, type Command, runCommand } from './commands.svelte';
  import { keysOf } from './shortcuts';

  const { onclose }: { onclose: () => void } = $props();

  const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

  const id = $props.id();
  let typed = $state('');
  /** By id, since a game that goes on behind the palette changes the order. */
  let chosenId: string | null = $state(null);

  const others = $derived(allCommands().filter((command) => command.id !== 'palette'));
  const found = $derived(commandsMatching(others, typed));
  const chosen: Command | undefined = $derived(found.find((each) => each.id === chosenId) ?? found[0]);

  async function run(command: Command | undefined): Promise<void> {
    if (!command || command.enabled === false) return;
    onclose();
    // A command waits for dialogs, and may be about whatever has the focus.
    await tick();
    runCommand(command.id);
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (event.isComposing || !chosen) return;
    if (step) chosenId = found.at((found.indexOf(chosen) + step) % found.length)!.id;
    else if (event.key === 'Enter') void run(chosen);
    else return;
    event.preventDefault();
    // The screen behind would take this Enter for its own, once the palette has gone.
    event.stopPropagation();
  }
</script>

<Dialog label="Find a command" {onclose}>
  <input
    role="combobox"
    aria-label="Command"
    aria-autocomplete="list"
    aria-expanded={found.length > 0}
    aria-controls={id}
    aria-activedescendant={chosen && `${id}-${found.indexOf(chosen)}`}
    placeholder="Type a word or two"
    spellcheck="false"
    data-first-focus
    bind:value={typed}
    oninput={() => (chosenId = null)}
    onkeydown={press}
  />
  <ul {id} role="listbox" aria-label="Commands" tabindex="-1">
    {#each found as command, index (command.id)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the field has the keys) -->
      <li
        id="{id}-{index}"
        role="option"
        aria-selected={command === chosen}
        aria-disabled={command.enabled === false}
        onclick={() => run(command)}
        onpointermove={() => (chosenId = command.id)}
        {@attach (row) => void (command === chosen && row.scrollIntoView({ block: 'nearest' }))}
      >
        <span class="emblem">
          {#if command.emblem}<Icon name={command.emblem} />{/if}
        </span>
        <span class="label">
          {command.label}
          {#if command.checked !== undefined}<small>{command.checked ? 'on' : 'off'}</small>{/if}
          {#if command.enabled === false}<small>not now</small>{/if}
        </span>
        {#each command.shortcut ? keysOf(command.shortcut) : [] as key (key)}<kbd>{key}</kbd>{/each}
        <small class="menu">{MENU_NAMES[command.menu]}</small>
      </li>
    {/each}
  </ul>
  <p class="muted" role="status">
    {found.length > 0 ? count(found.length, 'command') : 'No command on this screen has those words.'}
  </p>
</Dialog>

<style>
  input {
    width: 100%;
    font-size: 1.1rem;
  }

  ul {
    width: min(32rem, 80vw);
    height: min(22rem, 50vh);
    margin: 0.6rem 0;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    padding: 0.35rem 0.5rem;
    border-radius: 0.35rem;
    cursor: pointer;
  }

  [aria-selected='true'] {
    background: var(--panel-high);
    outline: 2px solid var(--brass-bright);
    outline-offset: -2px;
  }

  [aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }

  .emblem {
    display: flex;
    flex: 0 0 1.5rem;
    color: var(--brass);
  }

  .label {
    flex: 1;
    min-width: 0;
  }

  small {
    margin-left: 0.3rem;
    color: var(--muted);
  }

  kbd {
    font-size: 0.85rem;
  }

  .menu {
    flex: 0 0 2.4rem;
    text-align: end;
  }
</style>
