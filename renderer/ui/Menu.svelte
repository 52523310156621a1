<!-- @component A button that opens a menu in groups. An item that cannot be had stays in it, and says why. -->
<script lang="ts" module>
  export interface MenuItem {
    label: string;
    group?: string;
    emblem?: string;
    /** Under the label. */
    detail?: string;
    /** At the foot of the menu, while the item is pointed at. */
    note?: string;
    disabled?: boolean;
    run(): void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describing } from './describing';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    /** Asked only when the menu opens. */
    items: () => MenuItem[];
    class?: string;
    columns?: number;
    disabled?: boolean;
    children: Snippet;
  }

  const { label, items, class: look = 'tool', columns = 1, disabled = false, children }: Props = $props();

  const id = $props.id();
  let shown: MenuItem[] = $state.raw([]);
  let pointed: MenuItem | undefined = $state.raw();
  let menu: HTMLElement;

  function press(event: KeyboardEvent): void {
    const buttons = [...menu.querySelectorAll('button')];
    const at = buttons.indexOf(document.activeElement as HTMLButtonElement);
    const after = [...buttons.slice(at + 1), ...buttons];
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (event.key === 'Tab') return menu.hidePopover();
    if (to !== undefined) buttons.at(to % buttons.length)?.focus();
    else if (isLetter)
      after.find(({ textContent }) => textContent.trim().toLowerCase().startsWith(event.key))?.focus();
    else return;
    event.preventDefault();
  }

  function choose(item: MenuItem): void {
    if (item.disabled) return;
    menu.hidePopover();
    item.run();
  }
</script>

<button class={look} aria-label={label} aria-haspopup="menu" popovertarget={id} {disabled}>
  {@render children()}
</button>
<div
  {id}
  class="panel"
  role="menu"
  aria-label={label}
  tabindex="-1"
  popover="auto"
  bind:this={menu}
  onbeforetoggle={({ newState }) => (shown = newState === 'open' ? items() : [])}
  ontoggle={({ currentTarget }) => currentTarget.querySelector<HTMLElement>('[aria-disabled=false]')?.focus()}
  onkeydown={press}
>
  <div style:columns>
    {#each Map.groupBy(shown, ({ group }) => group) as [group, members] (group)}
      <div role="group" aria-label={group}>
        {#if group}<p class="caption">{group}</p>{/if}
        {#each members as item (item)}
          <button
            role="menuitem"
            tabindex="-1"
            aria-describedby="{id}-note"
            aria-disabled={item.disabled ?? false}
            onpointermove={({ currentTarget }) => currentTarget.focus({ preventScroll: true })}
            onfocus={() => (pointed = item)}
            onclick={() => choose(item)}
          >
            {#if item.emblem}<span class="emblem"><Icon name={item.emblem} /></span>{/if}
            <span>
              {item.label}{#if item.detail}<small class="muted" {@attach describing}>
                  {item.detail}
                </small>{/if}
            </span>
          </button>
        {/each}
      </div>
    {/each}
  </div>
  {#if shown.some(({ note }) => note)}
    <p id="{id}-note" class={['note', { why: pointed?.disabled }]}>{pointed?.note}</p>
  {/if}
</div>

<style>
  [role='menu'] {
    position-area: bottom span-left;
    position-try-fallbacks: flip-block, left;
    width: max-content;
    max-height: calc(100vh - 1rem);
    margin: 0.25rem;
    padding: 0.4rem;
    box-shadow: var(--floating);
    color: var(--text);
    font: 1rem/1.2 var(--plain);
  }

  /* With larger text there may be no room beside the button. */
  :global(.enlarged) [role='menu'] {
    position-area: none;
    position-try-fallbacks: none;
    inset: 0;
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    margin: auto;
  }

  [role='group'] {
    break-inside: avoid;
  }

  .caption {
    padding: 0.5rem 0.5rem 0.25rem;
  }

  [role='menuitem'] {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    max-width: 24rem;
    padding: 0.22rem 0.5rem;
    border-radius: 0.3rem;
    outline-offset: -2px;
  }

  [role='menuitem']:focus {
    background: #54402a;
    color: var(--brass-bright);
  }

  [role='menuitem'][aria-disabled='true'] {
    color: #85765f;
    cursor: default;
  }

  .emblem {
    display: flex;
    font-size: 1.6rem;
  }

  small {
    display: block;
  }

  .note {
    min-height: 2.9em;
    margin-top: 0.3rem;
    padding: 0.4rem 0.5rem 0;
    border-top: 1px solid var(--line);
    color: var(--muted);
    font-size: 0.92rem;
    contain: inline-size;
  }

  .why {
    color: var(--gold);
  }
</style>
