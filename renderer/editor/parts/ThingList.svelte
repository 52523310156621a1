<!-- @component One of the episode's lists: choose, add, duplicate, reorder and delete. -->
<script lang="ts" generics="Entry extends Thing">
  import { type Snippet, tick } from 'svelte';
  import { clamp } from '../../../engine/core/numbers';
  import { keysOf, pointer } from '../../../engine/core/problems';
  import { capitalised, withArticle } from '../../../engine/core/words';
  import type { Thing } from '../../../engine/editing/authoring';
  import { nameOf } from '../../../engine/editing/things';
  import { describing } from '../../ui/describing';
  import Icon from '../../ui/Icon.svelte';
  import { tooltip } from '../../ui/tooltip.svelte';
  import { useEditor } from '../context';
  import ProblemMark from './ProblemMark.svelte';

  interface Props {
    list: string;
    /** Stands before the name. */
    picture?: Snippet<[Entry, number]>;
    /** A few words under the name. */
    detail?: (thing: Entry) => string;
    /** In place of adding a plain new one. */
    onadd?: () => void;
  }

  const { list, picture, detail, onadd }: Props = $props();

  const { things, place, problems } = useEditor();
  const id = $props.id();

  const entries = $derived(things.in(list) as Entry[]);
  const noun = $derived(things.nounOf(list));
  const chosen = $derived(place.indexIn(list));
  const problemsOf = $derived(
    Map.groupBy(problems.within(pointer('', list)), ({ path }) => Number(keysOf(path)[1])),
  );

  const actions = $derived([
    {
      label: `Duplicate the ${noun}`,
      emblem: 'papers',
      enabled: chosen >= 0,
      run: () => things.duplicate(list, chosen),
    },
    { label: 'Move up', sign: '↑', enabled: chosen > 0, run: () => things.move(list, chosen, chosen - 1) },
    {
      label: 'Move down',
      sign: '↓',
      enabled: chosen < entries.length - 1,
      run: () => things.move(list, chosen, chosen + 1),
    },
    {
      label: `Delete the ${noun}`,
      emblem: 'trash-can',
      enabled: chosen >= 0,
      run: () => things.delete(list, chosen),
    },
  ]);

  let dragged = -1;

  // A list can have thousands of things, so only the rows near the view exist. All have the first one's height.
  const SPARE_ROWS = 30;
  let box: HTMLElement;
  let scrolled = $state(0);
  let height = $state(0);
  let rowHeight = $state(32);
  const first = $derived(Math.max(0, Math.floor(scrolled / rowHeight) - SPARE_ROWS));
  const shown = $derived(entries.slice(first, first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS));

  function measure(): void {
    rowHeight = box.querySelector('li')?.getBoundingClientRect().height || rowHeight;
  }

  $effect(() => {
    void [chosen, height];
    void tick().then(() => {
      if (!box) return;
      measure();
      box.scrollTop = clamp(box.scrollTop, (chosen + 1) * rowHeight - height, chosen * rowHeight);
    });
  });

  function add(): void {
    if (onadd) onadd();
    else void place.goTo(pointer('', list, things.add(list), 'name'));
  }

  /** The focus moves first, so that what is being typed goes to the thing that it was typed for. */
  function point(index: number): void {
    box.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
    place.choose(list, index);
  }

  function press(event: KeyboardEvent): void {
    const to = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: entries.length - 1 }[event.key];
    if (event.key === 'Delete' && chosen >= 0) void things.delete(list, chosen);
    else if (to === undefined) return;
    else if (event.altKey) things.move(list, chosen, to);
    else if (entries[to]) place.choose(list, to);
    event.preventDefault();
  }
</script>

<section class="things">
  <header data-path={pointer('', list)}>
    <h2 class="caption">{capitalised(list)}</h2>
    <button class="button small" aria-label="Add {withArticle(noun)}" onclick={add}>+ Add</button>
  </header>
  <ul
    role="listbox"
    tabindex="0"
    aria-label={capitalised(list)}
    aria-activedescendant={chosen < 0 ? undefined : `${id}-${chosen}`}
    onkeydown={press}
    onscroll={() => (scrolled = box.scrollTop)}
    style:--above="{first * rowHeight}px"
    style:--below="{(entries.length - first - shown.length) * rowHeight}px"
    bind:this={box}
    bind:clientHeight={height}
  >
    {#each shown as thing, offset (first + offset)}
      {const index = $derived(first + offset)}
      <li
        id="{id}-{index}"
        role="option"
        aria-posinset={index + 1}
        aria-setsize={entries.length}
        aria-selected={index === chosen}
        draggable="true"
        onpointerdown={() => point(index)}
        ondragstart={() => (dragged = index)}
        ondragend={() => (dragged = -1)}
        ondragover={(event) => dragged >= 0 && event.preventDefault()}
        ondrop={() => dragged >= 0 && things.move(list, dragged, index)}
      >
        {#if picture}<span class="picture" {@attach describing}>{@render picture(thing, index)}</span>{/if}
        <span class="words">
          <span class="one-line">{nameOf(thing)}</span>
          {#if detail}<small class="one-line muted" {@attach describing}>{detail(thing)}</small>{/if}
        </span>
        <span class="mark" {@attach describing}><ProblemMark problems={problemsOf.get(index) ?? []} /></span>
      </li>
    {/each}
  </ul>
  <footer>
    {#each actions as { label, emblem, sign, enabled, run } (label)}
      <button class="tool" aria-label={label} disabled={!enabled} onclick={run} {@attach tooltip(label)}>
        {#if emblem}<Icon name={emblem} />{:else}{sign}{/if}
      </button>
    {/each}
  </footer>
</section>

<style>
  .things {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3rem;
    min-height: 8rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-left: 0.2rem;
  }

  header button {
    flex: none;
  }

  h2 {
    flex: 1;
  }

  ul {
    flex: 1 1 0;
    overflow-y: auto;
    border-radius: 0.4rem;
    outline-offset: 0;
    overflow-anchor: none;
  }

  ul::before,
  ul::after {
    content: '';
    display: block;
    height: var(--above);
  }

  ul::after {
    height: var(--below);
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.25rem 0.4rem;
    border-radius: 0.4rem;
    cursor: pointer;
  }

  li:hover {
    background: #ffffff0c;
  }

  li[aria-selected='true'] {
    background: linear-gradient(#54402a, #45331f);
    color: var(--brass-bright);
  }

  .picture {
    display: flex;
    font-size: 1.8rem;
  }

  .words {
    display: grid;
    flex: 1;
    font-weight: 500;
    line-height: 1.15;
  }

  small {
    font-size: 0.82rem;
    font-weight: 400;
  }

  footer {
    display: flex;
    justify-content: space-between;
    padding-top: 0.2rem;
    border-top: 1px solid var(--line);
  }

  .mark {
    display: contents;
  }
</style>
