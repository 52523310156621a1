<!-- @component A list of references to things, of this episode or of another, with the menu that adds to it. -->
<script lang="ts" generics="Member extends { reference: string; name?: string; detail?: string }">
  import { type Snippet, tick } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import Medallion from '../../ui/Medallion.svelte';
  import AddMenu from '../parts/AddMenu.svelte';
  import { useEditor } from '../context';
  import ResetButton from '../rules/ResetButton.svelte';

  interface Props {
    path: string;
    title: string;
    /** Such as "Add a champion". */
    add: string;
    /** What the list holds, or would hold by default. One that is missing has no name. */
    members: readonly Member[];
    /** Stands under the list until the author changes it. */
    usual?: string;
    /** A few words beside the title. */
    tally?: string;
    /** Whether the order matters. Otherwise the members stand side by side. */
    isOrdered?: boolean;
    /** Whether an empty list means something other than none at all. */
    mayBeEmpty?: boolean;
    picture: Snippet<[Member, number]>;
    /** What can be added. */
    options: Snippet;
  }

  const { path, title, add, members, usual, tally, isOrdered, mayBeEmpty, picture, options }: Props =
    $props();

  const editor = useEditor();

  let section: HTMLElement;
  const { minItems = 0, maxItems = Infinity } = $derived(editor.slotAt(path)!);
  const listed = $derived(members.map(({ reference }) => reference));

  /** The control that was used may be gone, disabled or another's by now, so the focus is placed anew. */
  async function change(references: string[], focus: string): Promise<void> {
    const isSpent = references.length < Math.max(minItems, mayBeEmpty ? 0 : 1);
    editor.set(title.toLowerCase(), path, isSpent ? undefined : references);
    await tick();
    (section.querySelector<HTMLElement>(`${focus}:enabled`) ?? section.querySelector('select'))?.focus();
  }

  function move(from: number, to: number): void {
    const button = `li:nth-child(${to + 1}) .${to < from ? 'up' : 'down'}`;
    void change(listed.with(from, listed[to]).with(to, listed[from]), button);
  }
</script>

<section aria-label={title} data-path={path} bind:this={section}>
  <header>
    <h3 class="caption">
      {title}{#if tally}<small class="tally muted">{tally}</small>{/if}
    </h3>
    <AddMenu
      label={add}
      prompt={listed.length < maxItems ? `+ ${add}…` : `At most ${maxItems}`}
      disabled={listed.length >= maxItems}
      onpick={(reference) => change([...listed, reference], 'select')}
    >
      {@render options()}
    </AddMenu>
    <ResetButton {path} name={title} />
  </header>
  <ol class={{ abreast: !isOrdered }}>
    {#each members as member, index (index)}
      {const name = $derived(member.name ?? member.reference)}
      {const detail = $derived(member.name === undefined ? 'Missing' : member.detail)}
      {const fault = $derived(editor.problems.at(pointer(path, index)))}
      <li class={['panel', { fault }]}>
        <span class="medallion">
          {#if member.name === undefined}<Medallion
              emblem="uncertainty"
              colour="#5f5750"
            />{:else}{@render picture(member, index)}{/if}
        </span>
        <span class="words">
          <strong class="one-line">{name}</strong>
          {#if detail}<small class="one-line muted">{detail}</small>{/if}
        </span>
        {#if isOrdered}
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
            disabled={index === listed.length - 1}
            onclick={() => move(index, index + 1)}
          >
            ↓
          </button>
        {/if}
        <button
          class="tool"
          aria-label="Take out {name}"
          data-path={pointer(path, index)}
          disabled={listed.length <= minItems && !fault}
          onclick={() => change(listed.toSpliced(index, 1), 'select')}
        >
          ✕
        </button>
      </li>
    {/each}
  </ol>
  {#if usual && editor.get(path) === undefined}<small class="muted">{usual}</small>{/if}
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

  .abreast {
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  }

  .words {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0.5rem;
    min-width: 0;
    margin-left: 0.5rem;
  }

  .abreast .words {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    line-height: 1.1;
  }

  .tally {
    flex: none;
    font-family: var(--plain);
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
  }

  strong {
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
