<!-- @component The conditions of a power, or any list of effects, with the menu that adds to it. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised, withArticle } from '../../../../../engine/core/words';
  import { afterTest, type Setting } from '../../../../../engine/expedition/editing/powers/faults';
  import {
    EFFECT_WORDS,
    menuOf,
    type Vocabulary,
  } from '../../../../../engine/expedition/editing/powers/menus';
  import type { Clause } from '../../../../../engine/expedition/editing/powers/sentences';
  import { effectsText } from '../../../../../engine/expedition/text/effect-text';
  import type { Effect } from '../../../../../engine/generated/expedition';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import Menu, { type MenuItem } from '../../../../editor/cards/Menu.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import { useEditor } from '../../../../editor/context';
  import ChoiceOptions from './ChoiceOptions.svelte';
  import ClauseList from './ClauseList.svelte';
  import ClauseSentence from './ClauseSentence.svelte';

  interface Props {
    path: string;
    label: string;
    setting: Setting;
    vocabulary?: Vocabulary;
  }

  const { path, label, setting, vocabulary = EFFECT_WORDS }: Props = $props();

  /** Tests and choices may lie inside each other this deep in a pointer, which keeps the file within its limit. */
  const DEEPEST = 40;
  const OUTCOMES = { success: 'On a pass', failure: 'On a fail' };

  const editor = useEditor();
  const { noun, phrasings } = $derived(vocabulary);

  const clauses = $derived((editor.get(path) ?? []) as Clause[]);
  const isEffects = $derived(vocabulary === EFFECT_WORDS);
  const isFull = $derived(
    clauses.length >= (editor.slotAt(path)?.maxItems ?? Infinity) || path.split('/').length > DEEPEST,
  );

  function add(clause: Clause): void {
    const added = pointer(path, clauses.length);
    editor.set(`new ${noun}`, path, [...clauses, clause]);
    void editor.place.goTo(added);
  }

  function example(clause: Clause): string | undefined {
    if (!isEffects || ['choice', 'manual'].includes(clause.type)) return undefined;
    const side = setting.owner === 'champion' ? 'champion' : 'enemy';
    return `Such as: ${effectsText([clause as Effect], { side, standing: setting.trigger === 'always' })}`;
  }

  function items(): MenuItem[] {
    return menuOf(vocabulary, setting).map(({ label, group, clause, fault }) => ({
      label,
      group,
      disabled: fault !== null,
      note: fault ? `Not here: ${fault}.` : example(clause),
      run: () => add(clause),
    }));
  }

  const ownPaths = (clause: Clause, at: string): string[] => [
    at,
    ...Object.keys(clause)
      .filter((key) => !(key in OUTCOMES) && key !== 'text')
      .map((key) => pointer(at, key)),
  ];
</script>

<div class="clauses" role="group" aria-label={label}>
  {#each clauses as clause, index (index)}
    {const at = $derived(pointer(path, index))}
    {const name = $derived(phrasings[clause.type].label)}
    <div class="clause" role="group" aria-label={name} data-path={at}>
      <div class="line">
        <ClauseSentence {vocabulary} {clause} path={at} {setting} />
        <EntryMenu {path} {index} {noun} {name} />
      </div>
      <ProblemNotes paths={ownPaths(clause, at)} />
      {#if clause.type === 'choice'}
        <ChoiceOptions path={pointer(at, 'options')}>
          {#snippet effects(inner, title)}<ClauseList path={inner} label={title} {setting} />{/snippet}
        </ChoiceOptions>
      {:else if clause.type === 'test' && isEffects}
        {#each Object.entries(OUTCOMES) as [side, title] (side)}
          <div class="outcome {side}">
            <small>{title}</small>
            <ClauseList path={pointer(at, side)} label={title} setting={afterTest(setting)} />
          </div>
        {/each}
      {/if}
    </div>
  {/each}
  <div class="add" data-path={path}>
    <Menu label="Add {withArticle(noun)}" {items} columns={isEffects ? 3 : 1} disabled={isFull}>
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

  .outcome {
    margin-block: 0.3rem;
    padding-left: 0.4rem;
    border-left: 2px solid;
    border-color: var(--tone);
  }

  .outcome > small {
    color: var(--tone);
  }

  .success {
    --tone: var(--good);
  }

  .failure {
    --tone: var(--bad);
  }
</style>
