<!-- @component The traits of a card, each as a sentence whose blanks are controls, and the menu that adds one. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised } from '../../../../../engine/core/words';
  import { valueAt } from '../../../../../engine/editing/pointers';
  import type { Item, LabyrinthEpisode, Trait } from '../../../../../engine/generated/labyrinth';
  import { needsOnce, suits } from '../../../../../engine/labyrinth/checks/traits';
  import type { CardKind } from '../../../../../engine/labyrinth/content/cards';
  import { newTrait, sentenceOf, TRAIT_GROUPS } from '../../../../../engine/labyrinth/editing/traits';
  import { HAZARD_WORDS, TRAIT_NAMES, traitText } from '../../../../../engine/labyrinth/text/trait-text';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import Menu, { type MenuItem } from '../../../../ui/Menu.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import ReferenceField from '../../../../editor/references/ReferenceField.svelte';
  import Icon from '../../../../ui/Icon.svelte';
  import { TRAIT_EMBLEMS } from '../../looks';

  const { card, kind }: { card: string; kind: CardKind } = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const path = $derived(pointer(card, 'traits'));
  const traits = $derived((editor.get(path) ?? []) as Trait[]);
  const isFull = $derived(traits.length >= editor.slotAt(path)!.maxItems!);

  function add(trait: Trait): void {
    const added = pointer(path, traits.length);
    const change = (episode: LabyrinthEpisode): void => {
      const content = valueAt(episode, card) as Item;
      content.traits = [...traits, trait];
      // What these traits cannot do without comes with them.
      if (needsOnce(trait.type)) content.once = true;
      if (trait.type === 'grail') content.neutral = true;
    };
    editor.edit('new trait', change, { place: added });
    void editor.place.goTo(added);
  }

  function items(): MenuItem[] {
    return Object.entries(TRAIT_GROUPS).flatMap(([group, types]) =>
      types
        .filter((type) => suits(type, kind))
        .map((type) => {
          const trait = newTrait(type, editor.episode);
          const mayRepeat = type === 'bonus' || 'terrain' in trait;
          const disabled = !mayRepeat && traits.some((each) => each.type === type);
          const note = disabled ? 'It has this already.' : traitText(trait, () => 'character');
          return { label: TRAIT_NAMES[type], group, disabled, note, run: () => add(trait) };
        }),
    );
  }

  function optionsAt(at: string, field: string): { value: string; label: string }[] {
    const words: Record<string, string | undefined> = HAZARD_WORDS;
    const label = (value: string): string =>
      field === 'when' ? (words[value] ? `in ${words[value]}` : `when ${value}`) : words[value]!;
    return editor.slotAt(at)!.enum!.map((value) => ({ value, label: label(value) }));
  }
</script>

{#snippet blank(at: string, field: string)}
  {const control = $derived({ path: at, label: capitalised(field), bare: true })}
  {#if field === 'amount'}
    <NumberField {...control} />
  {:else if field === 'character'}
    <ReferenceField {...control} shelves={['characters']} />
  {:else}
    <ChoiceField {...control} options={optionsAt(at, field)} />
  {/if}
{/snippet}

<section aria-label="Traits">
  <header data-path={path}>
    <h3 class="caption">Traits</h3>
    <Menu label="Add a trait" class="button small" {items} columns={3} disabled={isFull}>+ Add</Menu>
  </header>
  {#each traits as trait, index (index)}
    {const at = $derived(pointer(path, index))}
    {const name = $derived(TRAIT_NAMES[trait.type])}
    <div class="trait" role="group" aria-label={name} data-path={at}>
      <span class="emblem"><Icon name={TRAIT_EMBLEMS[trait.type]} /></span>
      <div>
        <strong>{name}</strong>
        <Sentence>
          {#each sentenceOf(trait) as part, place (place)}
            {#if typeof part === 'string'}<span>{part}</span>{:else}{@render blank(
                pointer(at, part.field),
                part.field,
              )}{/if}
          {/each}
        </Sentence>
        <ProblemNotes paths={[at, ...Object.keys(trait).map((key) => pointer(at, key))]} />
      </div>
      <EntryMenu {path} {index} noun="trait" {name} />
    </div>
  {:else}
    <p class="muted">
      None yet. Traits are what make {kind === 'object' ? 'an object worth carrying' : 'a character special'}.
    </p>
  {/each}
  <ProblemNotes paths={[path]} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  h3 {
    flex: 1;
  }

  .trait {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.2rem 0.25rem 0.5rem;
    border-radius: 0.35rem;
    background: #ffffff0b;
  }

  .emblem {
    display: flex;
    color: var(--brass);
    font-size: 1.7rem;
  }

  strong {
    color: var(--brass-bright);
    font-weight: 500;
  }

  p {
    font-size: 0.92rem;
  }
</style>
