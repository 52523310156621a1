<!-- @component A list of conditions or effects, each a sentence with what lies inside it, and the menu that adds to it. -->
<script lang="ts" module>
  export type ClauseOffer<Clause> = Omit<MenuItem, 'run'> & { clause: Clause };
</script>

<script lang="ts" generics="Clause extends object">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../engine/core/problems';
  import { capitalised, withArticle } from '../../../engine/core/words';
  import { useEditor } from '../context';
  import EntryMenu from './EntryMenu.svelte';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import ProblemNotes from './ProblemNotes.svelte';

  interface Props {
    path: string;
    label: string;
    noun: string;
    nameOf: (clause: Clause) => string;
    /** What can be added. Asked only when the menu opens. */
    offers: () => ClauseOffer<Clause>[];
    columns?: number;
    sentence: Snippet<[clause: Clause, path: string]>;
    below: Snippet<[clause: Clause, path: string]>;
  }

  const { path, label, noun, nameOf, offers, columns, sentence, below }: Props = $props();

  /** Clauses may lie inside each other this deep in a pointer, which keeps the file within its limit. */
  const DEEPEST = 40;

  const editor = useEditor();

  const clauses = $derived((editor.get(path) ?? []) as Clause[]);
  const isFull = $derived(
    clauses.length >= (editor.slotAt(path)?.maxItems ?? Infinity) || path.split('/').length > DEEPEST,
  );

  function add(clause: Clause): void {
    const added = pointer(path, clauses.length);
    editor.set(`new ${noun}`, path, [...clauses, clause]);
    void editor.place.goTo(added);
  }

  const items = (): MenuItem[] =>
    offers().map(({ clause, ...item }) => ({ ...item, run: () => add(clause) }));
</script>

<div class="clauses" role="group" aria-label={label}>
  {#each clauses as clause, index (index)}
    {const at = $derived(pointer(path, index))}
    {const name = $derived(nameOf(clause))}
    <div class="clause" role="group" aria-label={name} data-path={at}>
      <div class="line">
        {@render sentence(clause, at)}
        <EntryMenu {path} {index} {noun} {name} />
      </div>
      {@render below(clause, at)}
    </div>
  {/each}
  <div class="add" data-path={path}>
    <Menu label="Add {withArticle(noun)}" {items} {columns} disabled={isFull}>
      + {capitalised(noun)}
    </Menu>
    <ProblemNotes paths={[path]} />
  </div>
</div>

<style>
  .clauses {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .clause {
    padding: 0.2rem 0.1rem 0.2rem 0.4rem;
    border-radius: 0.35rem;
    background: #ffffff0b;
  }

  .line {
    display: flex;
    align-items: start;
  }

  .line > :global(.tool),
  .add > :global(.tool) {
    height: 1.75em;
  }

  .add > :global(.tool) {
    color: var(--brass);
  }
</style>
