<!-- @component The other rules that the set-up screen offers for a scenario, beside the rules of the chosen one. -->
<script lang="ts">
  import { keysOf, pointer } from '../../../../../engine/core/problems';
  import { listOf } from '../../../../../engine/core/words';
  import { firstFree, isNumbered, slugOf } from '../../../../../engine/editing/ids';
  import { nameOf } from '../../../../../engine/editing/things';
  import type { LabyrinthEpisode, Variant } from '../../../../../engine/generated/labyrinth';
  import EntryMenu from '../../../../editor/cards/EntryMenu.svelte';
  import { useEditor } from '../../../../editor/context';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import FormColumn from '../../../../editor/parts/FormColumn.svelte';
  import { changedIn } from '../../../../editor/rules/rule-entry';
  import { openVariant } from '../playtest';
  import { ALL_RULES } from '../rules/rule-guide';
  import RulesForm from '../rules/RulesForm.svelte';
  import type { OpenScenario } from './open-scenario';

  const { path: scenarioPath, scenario, rules }: OpenScenario = $props();

  const editor = useEditor<LabyrinthEpisode>();

  const path = $derived(`${scenarioPath}/variants`);
  const variants = $derived(scenario.variants ?? []);
  let wanted = $state(0);
  const chosen = $derived(Math.min(wanted, variants.length - 1));

  $effect(() => {
    const [, , field, index] = keysOf(editor.place.spotlight?.path ?? '');
    if (field === 'variants' && index) wanted = Number(index);
  });

  $effect(() => {
    openVariant(editor).rules = variants[chosen]?.rules;
    return () => delete openVariant(editor).rules;
  });

  const slugFor = (name: string): string => slugOf(name) || 'variant';
  const idFor = (name: string, own?: Variant): string =>
    firstFree(slugFor(name), (id) => variants.some((other) => other !== own && other.id === id));

  function add(model: Omit<Variant, 'id'> = { name: 'New variant', rules: {} }): void {
    const added = pointer(path, variants.length, 'name');
    editor.set('new variant', path, [...variants, { ...model, id: idFor(model.name) }]);
    void editor.place.goTo(added);
  }

  /** Nothing refers to a variant, so its id can follow its name until the author gives it another. */
  function rename(index: number, name: string): void {
    const variant = variants[index];
    const id = isNumbered(variant.id, slugFor(variant.name)) ? idFor(name, variant) : variant.id;
    editor.set('name', pointer(path, index), { ...variant, id, name }, pointer(path, index, 'name'));
  }
</script>

<FormColumn>
  <header data-path={path}>
    <p class="muted">
      Players can tick each variant on the set-up screen. A playtest from here has the one on show.
    </p>
    <button
      class="button small"
      aria-label="Add a variant"
      disabled={variants.length >= editor.slotAt(path)!.maxItems!}
      onclick={() => add()}
    >
      + Add
    </button>
  </header>
  {#each variants as variant, index (index)}
    {const at = $derived(pointer(path, index))}
    {const changes = $derived(changedIn(variant.rules, ALL_RULES).map(({ name }) => name.toLowerCase()))}
    <div
      class={['panel', { chosen: index === chosen }]}
      role="group"
      aria-label={nameOf(variant)}
      data-path={at}
      onfocusin={() => (wanted = index)}
      onpointerdown={() => (wanted = index)}
    >
      <div class="line">
        <TextField path="{at}/name" label="Name" onedit={(name) => rename(index, name)} />
        <EntryMenu {path} {index} noun="variant" name={nameOf(variant)} onduplicate={() => add(variant)} />
      </div>
      <TextField path="{at}/description" label="Description" placeholder="One line on what changes." />
      <small class="muted">
        {changes.length > 0 ? `It changes: ${listOf(changes)}.` : 'It changes no rule yet.'}
      </small>
      <FieldGroup title="More" folded><TextField path="{at}/id" label="Id" /></FieldGroup>
    </div>
  {/each}
</FormColumn>
{#if chosen >= 0}
  <FormColumn>
    <h2>The rules of “{nameOf(variants[chosen])}”</h2>
    {#key chosen}<RulesForm
        layer={{ path: pointer(path, chosen, 'rules'), inherited: rules, source: 'Scenario' }}
      />{/key}
  </FormColumn>
{/if}

<style>
  header,
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.5rem;
  }

  header {
    align-items: center;
    font-size: 0.92rem;
  }

  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.5rem 0.6rem 0.1rem;
  }

  .chosen {
    border-color: var(--brass);
    box-shadow: 3px 0 0 var(--brass) inset;
  }

  h2 {
    font-size: 1.15rem;
  }
</style>
