<!-- @component A scenario's party or opponents, in order. Until the author changes them, they are the default ones. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import { nameOf } from '../../../../../engine/editing/things';
  import {
    championCard,
    opponentCard,
    type UnitCard,
  } from '../../../../../engine/expedition/content/unit-cards';
  import type { ExpeditionEpisode } from '../../../../../engine/generated/expedition';
  import AddMenu from '../../../../editor/AddMenu.svelte';
  import { useEditor } from '../../../../editor/context';
  import Medallion from '../../../../ui/Medallion.svelte';
  import { lookOf } from '../../looks';
  import { KIND_NAMES } from '../../wording';
  import ResetButton from '../rules/ResetButton.svelte';
  import ShelfOptions from './ShelfOptions.svelte';
  import { find } from './shelves';

  const { path, shelf, cast }: { path: string; shelf: 'champions' | 'opponents'; cast: string[] } = $props();

  const WORDS = {
    champions: {
      title: 'Party',
      add: 'Add a champion',
      usual: 'The first three champions, until you choose.',
    },
    opponents: {
      title: 'Opponents',
      add: 'Add an opponent',
      usual: 'The first of each tier, until you choose.',
    },
  };
  const MISSING = { emblem: 'uncertainty', colour: '#5f5750' };

  const editor = useEditor<ExpeditionEpisode>();

  let section: HTMLElement;
  const { title, add, usual } = $derived(WORDS[shelf]);
  const { minItems = 0, maxItems = Infinity } = $derived(editor.slotAt(path)!);
  const members = $derived(cast.map((reference) => ({ reference, ...memberNamed(reference) })));

  function memberNamed(reference: string): { card?: UnitCard; detail: string } {
    const found = find(editor, shelf, reference);
    if (!found) return { detail: 'Missing' };
    const { id, episode, content } = found;
    const card = 'tier' in content ? opponentCard(content, id, episode) : championCard(content, id, episode);
    const kind = (card.kind === 'champion' && card.epithet) || KIND_NAMES[card.kind];
    return { card, detail: episode === editor.episode ? kind : `${kind}, from ${episode.title}` };
  }

  /** The control that was used may be gone, disabled or another's by now, so the focus is placed anew. */
  async function change(references: string[], focus: string): Promise<void> {
    editor.set(title.toLowerCase(), path, references.length < minItems ? undefined : references);
    await tick();
    (section.querySelector<HTMLElement>(`${focus}:enabled`) ?? section.querySelector('select'))?.focus();
  }

  function move(from: number, to: number): void {
    const button = `li:nth-child(${to + 1}) .${to < from ? 'up' : 'down'}`;
    void change(cast.with(from, cast[to]).with(to, cast[from]), button);
  }
</script>

<section aria-label={title} data-path={path} bind:this={section}>
  <header>
    <h3 class="caption">{title}</h3>
    <AddMenu
      label={add}
      prompt={cast.length < maxItems ? `+ ${add}…` : `At most ${maxItems}`}
      disabled={cast.length >= maxItems}
      onpick={(reference) => change([...cast, reference], 'select')}
    >
      <ShelfOptions {shelf} except={members.map(({ card, reference }) => card?.id ?? reference)} />
    </AddMenu>
    <ResetButton {path} name={title} />
  </header>
  <ol>
    {#each members as { reference, card, detail }, index (index)}
      {const name = $derived(card ? nameOf(card) : reference)}
      {const fault = $derived(editor.problems.at(pointer(path, index)))}
      <li class={['panel', { fault }]}>
        <span class="medallion"><Medallion {...card ? lookOf(card, index) : MISSING} /></span>
        <strong class="one-line">{name}</strong>
        <small class="one-line muted">{detail}</small>
        <button
          class="tool up"
          aria-label="Move {name} up"
          disabled={index === 0}
          onclick={() => move(index, index - 1)}
        >
          ↑
        </button>
        <button
          class="tool down"
          aria-label="Move {name} down"
          disabled={index === cast.length - 1}
          onclick={() => move(index, index + 1)}
        >
          ↓
        </button>
        <button
          class="tool"
          aria-label="Take out {name}"
          data-path={pointer(path, index)}
          disabled={cast.length <= minItems && !fault}
          onclick={() => change(cast.toSpliced(index, 1), 'select')}
        >
          ✕
        </button>
      </li>
    {/each}
  </ol>
  {#if editor.get(path) === undefined}<small class="muted">{usual}</small>{/if}
  {#each editor.problems.within(path) as { message, severity }, index (index)}<small class={severity}>
      {message}
    </small>{/each}
</section>

<style>
  section,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }

  header,
  li {
    display: flex;
    align-items: center;
  }

  h3 {
    flex: 1;
    margin-right: 0.6rem;
  }

  header :global(select) {
    width: 10.5rem;
  }

  li {
    padding-left: 0.3rem;
  }

  .fault {
    border-color: var(--bad);
  }

  .medallion {
    display: flex;
    font-size: 1.7rem;
  }

  strong {
    margin-inline: 0.5rem;
    font-weight: 500;
  }

  small {
    flex: 1;
    font-size: 0.86rem;
    line-height: 1.15;
  }

  .warning {
    color: var(--gold);
  }

  .error {
    color: var(--bad);
  }
</style>
