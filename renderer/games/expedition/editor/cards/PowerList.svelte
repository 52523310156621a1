<!-- @component A unit's talents, abilities or items. Each shows the text that it prints, and opens to be edited. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keysOf, pointer } from '../../../../../engine/core/problems';
  import { capitalised, withArticle } from '../../../../../engine/core/words';
  import { isWithin, valueAt } from '../../../../../engine/editing/pointers';
  import { toPower } from '../../../../../engine/expedition/content/unit-cards';
  import type { Owner } from '../../../../../engine/expedition/editing/powers/faults';
  import {
    addPower,
    POWER_LISTS,
    type PowerHolder,
    type PowerList,
    renamePower,
  } from '../../../../../engine/expedition/editing/powers/power-edits';
  import {
    blankPower,
    type PowerDraft,
    readyMade,
  } from '../../../../../engine/expedition/editing/powers/ready-made';
  import { powerText } from '../../../../../engine/expedition/text/power-text';
  import type { Talent } from '../../../../../engine/generated/expedition';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import Menu, { type MenuItem } from '../../../../ui/Menu.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import ProblemMark from '../../../../editor/parts/ProblemMark.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { powerEmblem } from '../../looks';
  import PowerForm from './PowerForm.svelte';

  /** `unit` is the pointer to the champion or the opponent. */
  const { unit, owner, list }: { unit: string; owner: Owner; list: PowerList } = $props();

  const ABOUT = {
    talents: 'A talent is there from the start.',
    abilities: 'An ability is learnt with experience.',
    items: 'An item is bought with gold.',
  };

  const editor = useEditor();

  const path = $derived(pointer(unit, list));
  const kind = $derived(POWER_LISTS[list]);
  const side = $derived(owner === 'champion' ? 'champion' : 'enemy');
  const written = $derived((editor.get(path) ?? []) as Talent[]);
  let open = $state(-1);

  $effect(() => {
    const sought = editor.place.spotlight?.path;
    if (sought === undefined) return;
    const own = untrack(() => path);
    open = isWithin(sought, own) ? Number(keysOf(sought.slice(own.length))[0] ?? -1) : -1;
  });

  function change(label: string, place: string, edit: (holder: PowerHolder) => void, gesture?: string): void {
    editor.edit(label, (episode) => edit(valueAt(episode, unit) as PowerHolder), { place, gesture });
  }

  function add(power: PowerDraft, at: number): void {
    change(`new ${kind}`, path, (holder) => addPower(holder, list, power, at));
    void editor.place.goTo(pointer(path, at, 'name'));
  }

  function rename(index: number, name: string): void {
    const place = pointer(path, index, 'name');
    change('name', place, (holder) => renamePower(holder, list, index, name), place);
  }

  function items(): MenuItem[] {
    return [
      { label: `A blank ${kind}`, emblem: 'quill-ink', run: () => add(blankPower(kind), written.length) },
      ...readyMade(owner, kind).map((power) => ({
        label: power.name,
        group: 'Or start from',
        emblem: power.emblem,
        detail: powerText(toPower({ ...power, id: '' }, kind), side),
        run: () => add(power, written.length),
      })),
    ];
  }
</script>

<section aria-label={capitalised(list)}>
  <header data-path={path}>
    <h3 class="caption">{capitalised(list)}</h3>
    <Menu
      label="Add {withArticle(kind)}"
      class="button small"
      {items}
      disabled={written.length >= editor.slotAt(path)!.maxItems!}
    >
      + Add
    </Menu>
  </header>
  <ProblemNotes paths={[path]} />
  {#each written as content, index (index)}
    {const power = $derived(toPower(content, kind, editor.episode))}
    {const at = $derived(pointer(path, index))}
    <div class={['power', { open: open === index }]} role="group" aria-label={power.name} data-path={at}>
      <div class="line">
        <button
          class="summary"
          aria-expanded={open === index}
          onclick={() => (open = open === index ? -1 : index)}
        >
          <span class="emblem"><Icon name={powerEmblem(power)} /></span>
          <span class="words">
            <b class="one-line">{power.name}</b>
            <small>{powerText(power, side)}</small>
          </span>
          <ProblemMark problems={editor.problems.within(at)} />
        </button>
        <EntryMenu {path} {index} noun={kind} name={power.name} onduplicate={() => add(content, index + 1)} />
      </div>
      {#if open === index}<PowerForm
          {power}
          {owner}
          path={at}
          onrename={(name) => rename(index, name)}
        />{/if}
    </div>
  {:else}
    <small class="muted">{ABOUT[list]}</small>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  header,
  .line,
  .summary {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  h3,
  .summary,
  .words {
    flex: 1;
    min-width: 0;
  }

  .power {
    border: 1px solid var(--line);
    border-radius: 0.45rem;
    background: var(--panel);
  }

  .power:has(.summary:hover),
  .open {
    border-color: #8a6f44;
  }

  .line {
    gap: 0;
    padding-right: 0.2rem;
  }

  .summary {
    padding: 0.3rem 0.2rem 0.3rem 0.5rem;
    border-radius: 0.45rem;
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 1.6rem;
  }

  .words {
    display: grid;
    line-height: 1.15;
  }

  small {
    color: var(--muted);
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
</style>
