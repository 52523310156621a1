<!-- @component Chooses one of the emblems. The focus stays in the search field, whose arrow keys move about the grid. -->
<script lang="ts">
  import { capitalised, count } from '../../../engine/core/words';
  import { EMBLEMS } from '../../../engine/generated/emblems';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { emblemLabel, emblemsLike, type EmblemTheme, searchEmblems, SUGGESTIONS } from './emblem-search';

  interface Props {
    chosen: string | undefined;
    /** The name of what the emblem is for. */
    subject: string;
    theme?: EmblemTheme;
    onpick: (emblem: string) => void;
    onclose: () => void;
  }

  const { chosen, subject, theme, onpick, onclose }: Props = $props();

  const COLUMNS = 8;
  /** Emblems are fetched as they are drawn, so the grid grows only as it is scrolled. */
  const BATCH = COLUMNS * 10;
  const id = $props.id();

  let query = $state('');
  let drawn = $state(BATCH);
  let active = $state(0);
  let pointed: string | null = $state(null);

  const isSearching = $derived(query.trim() !== '');
  const groups = $derived.by(() => {
    const all: [string, readonly string[]][] = isSearching
      ? [['Found', searchEmblems(query)]]
      : [
          ['From the name', emblemsLike(subject, COLUMNS)],
          ...Object.entries(SUGGESTIONS).sort(([a], [b]) => Number(b === theme) - Number(a === theme)),
          ['All emblems', EMBLEMS],
        ];
    let next = 0;
    return all
      .filter(([, emblems]) => emblems.length > 0)
      .map(([title, emblems]) => ({ title, emblems, start: (next += emblems.length) - emblems.length }));
  });
  const listed = $derived(groups.flatMap(({ emblems }) => emblems));

  function press(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS }[event.key];
    // On the first emblem, the left arrow is still the text's.
    if (event.key === 'Enter' && listed[active]) onpick(listed[active]);
    else if (step === undefined || !listed[active + step]) return;
    else active += step;
    event.preventDefault();
    pointed = null;
    drawn = Math.max(drawn, active + 2 * COLUMNS);
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' });
  }

  function drawMore({ currentTarget: grid }: { currentTarget: HTMLElement }): void {
    if (grid.scrollHeight - grid.scrollTop < 2 * grid.clientHeight) drawn += BATCH;
  }
</script>

<Dialog label="Choose an emblem" {onclose}>
  <input
    role="combobox"
    aria-label="Search the emblems"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant="{id}-{active}"
    placeholder="Search {EMBLEMS.length.toLocaleString('en')} emblems: wolf, sword, tower…"
    data-first-focus
    bind:value={query}
    oninput={() => ([active, drawn, pointed] = [0, BATCH, null])}
    onkeydown={press}
  />
  {#key query}
    <div {id} class="emblems" role="listbox" aria-label="Emblems" tabindex="-1" onscroll={drawMore}>
      {#each groups.filter(({ start }) => start < drawn) as { title, emblems, start } (title)}
        <div role="group" aria-label={title} style:--columns={COLUMNS}>
          <p class="caption" aria-hidden="true">{isSearching ? count(emblems.length, 'emblem') : title}</p>
          {#each emblems.slice(0, drawn - start) as emblem, index (emblem)}
            <button
              id="{id}-{start + index}"
              class={{ active: start + index === active }}
              role="option"
              tabindex="-1"
              aria-label={emblemLabel(emblem)}
              aria-selected={emblem === chosen}
              onpointerenter={() => (pointed = emblem)}
              onclick={() => onpick(emblem)}
            >
              <Icon name={emblem} />
            </button>
          {/each}
        </div>
      {:else}
        <p class="muted">No emblem is called that. Try one simple English word, such as “bird”.</p>
      {/each}
    </div>
  {/key}
  <footer>
    <span>{capitalised(emblemLabel(pointed ?? listed[active] ?? ''))}</span>
    <small class="muted">From game-icons.net</small>
  </footer>
</Dialog>

<style>
  input {
    width: 100%;
  }

  .emblems {
    width: 34rem;
    height: min(27rem, 62vh);
    margin-block: 0.5rem;
    padding-inline: 0.2rem;
    overflow-y: scroll;
  }

  [role='group'] {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 0.25rem;
  }

  .caption {
    grid-column: 1 / -1;
    margin: 0.6rem 0 0.2rem;
  }

  button {
    display: grid;
    place-items: center;
    height: 3.6rem;
    border-radius: 0.4rem;
    background: #ffffff08;
    font-size: 2.7rem;
    scroll-margin: 2rem;
  }

  button:hover,
  .active {
    box-shadow: 0 0 0 2px var(--brass) inset;
    color: var(--brass-bright);
  }

  [aria-selected='true'],
  [aria-selected='true']:hover {
    background: var(--brass);
    color: var(--ink);
  }

  .muted {
    padding: 3rem;
    text-align: center;
  }

  footer {
    display: flex;
    justify-content: space-between;
    min-height: 1.25rem;
  }
</style>
