<!-- @component One rule: its name, its meaning, what applies unless it is changed, and the control that changes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { valueAt } from '../../../engine/editing/pointers';
  import { useEditor } from '../context';
  import ChoiceField from '../fields/ChoiceField.svelte';
  import EmblemField from '../fields/EmblemField.svelte';
  import { fieldMessage } from '../fields/field-message';
  import NumberField from '../fields/NumberField.svelte';
  import NumbersField from '../fields/NumbersField.svelte';
  import TextField from '../fields/TextField.svelte';
  import type { Layer } from './layer';
  import ResetButton from './ResetButton.svelte';
  import { type RuleEntry, valueText } from './rule-entry';

  interface Props {
    rule: RuleEntry;
    layer: Layer;
    picture?: Snippet;
    /** In place of the one that the schema implies. */
    control?: Snippet<[{ path: string; label: string; bare: boolean }]>;
  }

  const { rule, layer, picture, control }: Props = $props();

  const editor = useEditor();

  const path = $derived(layer.path + rule.key);
  const field = $derived({ path, label: rule.name, bare: true });
  const slot = $derived(editor.slotAt(path));
  const own = $derived(editor.get(path));
  const inherited = $derived(valueAt(layer.inherited, rule.key));
  const problem = $derived(editor.problems.within(path).at(0));

  const choose = (value: unknown): void =>
    editor.set(rule.name.toLowerCase(), path, value === inherited ? undefined : value);
</script>

<div class={['rule', { changed: own !== undefined }]} role="group" aria-label={rule.name} data-path={path}>
  {#if picture}<span class="picture">{@render picture()}</span>{/if}
  <div class="words">
    <p>
      <strong>{rule.name}</strong>
      <small class="usual">
        {own === undefined ? '' : 'Changed · '}{layer.source}: {valueText(rule, inherited)}
      </small>
      {#if rule.origin}<small class={['origin', { unsure: !rule.origin.isSure }]}>
          {rule.origin.text}
        </small>{/if}
    </p>
    <small class={problem?.severity ?? 'muted'}>
      {problem ? fieldMessage(problem, editor.episode) : rule.meaning}
    </small>
  </div>
  <div class={['control', rule.choices && !slot?.items ? 'choice' : slot?.type]}>
    {#if control}
      {@render control(field)}
    {:else if rule.choices}
      {const options = $derived(Object.entries(rule.choices).map(([value, label]) => ({ value, label })))}
      <ChoiceField
        {...field}
        options={options.filter(({ value }) => value !== inherited || value === own)}
        unset={rule.choices[String(inherited)]}
        onedit={choose}
      />
    {:else if slot?.type === 'boolean'}
      <input
        type="checkbox"
        aria-label={rule.name}
        checked={Boolean(own ?? inherited)}
        onchange={({ currentTarget }) => choose(currentTarget.checked)}
      />
    {:else if slot?.definition === 'Emblem'}
      <EmblemField {...field} fallback={String(inherited)} />
    {:else if slot?.type === 'array'}
      <NumbersField {...field} fallback={inherited as number[]} />
    {:else if slot?.type === 'string'}
      <TextField {...field} placeholder={String(inherited)} />
    {:else}
      <NumberField {...field} fallback={(inherited as number | undefined) ?? rule.open?.placeholder} />
    {/if}
  </div>
  <ResetButton {path} name={rule.name} />
</div>

<style>
  .rule {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.35rem 0.2rem 0.35rem 0.6rem;
    border-left: 3px solid transparent;
    border-radius: 0.3rem;
    background: #ffffff07;
    scroll-margin: 2rem;
  }

  .changed {
    border-color: var(--brass);
    background: #d9b36c14;
  }

  .picture {
    display: flex;
    font-size: 2rem;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  strong {
    margin-right: 0.4rem;
    font-weight: 500;
  }

  small {
    font-size: 0.86rem;
    line-height: 1.15;
  }

  .usual {
    display: inline-block;
    color: #a39377;
  }

  .origin {
    display: inline-block;
    margin-left: 0.3rem;
    padding: 0 0.4rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    color: #a39377;
  }

  .unsure {
    border-style: dashed;
    border-color: currentColor;
    color: #9cc4ee;
  }

  .changed .usual,
  .warning {
    color: var(--brass);
  }

  .error {
    color: var(--bad);
  }

  .control {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    width: 4.6rem;
  }

  .choice {
    width: auto;
    min-width: 6.5rem;
    max-width: 8.5rem;
  }

  .string,
  .array {
    width: 11.5rem;
  }

  .boolean {
    justify-items: center;
    font-size: 1.15rem;
  }

  .control :global(::placeholder) {
    color: var(--muted);
  }
</style>
