<!-- @component One talent, ability or item, read as a sentence: when, if, pay, then. -->
<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised } from '../../../../../engine/core/words';
  import type { Power } from '../../../../../engine/expedition/content/unit-cards';
  import { TRIGGERS } from '../../../../../engine/expedition/editing/powers/condition-menu';
  import {
    costFault,
    type Owner,
    triggerFault,
  } from '../../../../../engine/expedition/editing/powers/faults';
  import { CONDITION_WORDS } from '../../../../../engine/expedition/editing/powers/menus';
  import { CURRENCIES } from '../../../../../engine/expedition/rules/buying';
  import { RESOURCES } from '../../../../../engine/expedition/state';
  import type { Trigger } from '../../../../../engine/generated/expedition';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import Sentence from '../../../../editor/cards/Sentence.svelte';
  import { useEditor } from '../../../../editor/context';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import Field from '../../../../editor/fields/Field.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import { powerEmblem } from '../../looks';
  import ClauseList from './ClauseList.svelte';

  interface Props {
    power: Power;
    owner: Owner;
    path: string;
    onrename: (name: string) => void;
  }

  const { power, owner, path, onrename }: Props = $props();

  const editor = useEditor();
  const at = (...keys: string[]): string => pointer(path, ...keys);
  const { kind, trigger } = $derived(power);

  const setting = $derived({ owner, trigger });
  const isStanding = $derived(trigger === 'always');
  const triggers = $derived(
    (Object.keys(TRIGGERS) as Trigger[]).filter(
      (each) => each === trigger || !triggerFault({ owner, trigger: each }),
    ),
  );
  // What cannot apply is hidden, unless it is set and so has to be taken off.
  const payable = $derived(
    RESOURCES.filter((each) => power.cost[each] || !(isStanding || costFault(each, setting))),
  );
  const mustAsk = $derived(power.usedUp || RESOURCES.some((each) => power.cost[each]));
</script>

<div class="form" {@attach (form) => void form.parentElement!.scrollIntoView({ block: 'nearest' })}>
  <FieldGroup columns={2}>
    <TextField path={at('name')} label="{capitalised(kind)} name" onedit={onrename} />
    <EmblemField
      path={at('emblem')}
      label="{capitalised(kind)} emblem"
      fallback={powerEmblem(power)}
      theme={kind === 'item' ? 'Gear' : 'Powers'}
    />
  </FieldGroup>

  <div class="rule">
    <b>When</b>
    <Field path={at('trigger')} label="When" bare>
      {#snippet children(attributes)}
        <select
          {...attributes}
          value={trigger}
          onchange={({ currentTarget }) => editor.set('“When”', at('trigger'), currentTarget.value)}
        >
          {#each Map.groupBy(triggers, (each) => TRIGGERS[each].group) as [group, members] (group)}
            <optgroup label={group}>
              {#each members as each (each)}
                <option value={each}>{TRIGGERS[each].words[Number(owner === 'opponent')]}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      {/snippet}
    </Field>
    <b>If</b>
    <ClauseList path={at('conditions')} label="If" {setting} vocabulary={CONDITION_WORDS} />
    {#if payable.length > 0}
      <b>Pay</b>
      <div class="costs" role="group" aria-label="Pay" data-path={at('cost')}>
        {#each payable as resource (resource)}
          <Sentence>
            <NumberField path={at('cost', resource)} label="Cost in {resource}" fallback="0" bare />{resource}
          </Sentence>
        {/each}
      </div>
    {/if}
    <b>Then</b>
    <ClauseList path={at('effects')} label="Then" {setting} />
  </div>
  <ProblemNotes paths={[path, at('trigger'), at('cost'), ...RESOURCES.map((each) => at('cost', each))]} />

  {#if kind === 'item' && (!isStanding || power.usedUp)}
    <CheckField path={at('usedUp')} label="Used up after one use" />
  {/if}
  {#if !isStanding && !mustAsk}<CheckField path={at('optional')} label="Ask the player first" />{/if}
  <div class="last">
    {#if kind !== 'talent'}<NumberField path={at('price')} label="Price in {CURRENCIES[kind]}" />{/if}
    <TextField path={at('flavour')} label="A line of story" multiline />
  </div>
  {#if editor.problems.at(at('id')) || editor.place.spotlight?.path === at('id')}
    <div onfocusin={() => (editor.place.spotlight = { path: at('id') })}>
      <TextField path={at('id')} label="{capitalised(kind)} id" />
    </div>
  {/if}
</div>

<style>
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
    padding: 0.5rem;
    border-top: 1px solid var(--line);
  }

  .rule {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.45rem;
  }

  b {
    color: var(--brass);
    font: 700 1rem/1.85 var(--display);
  }

  select {
    color: var(--brass-bright);
  }

  .costs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
  }

  .last {
    display: flex;
    gap: 0.5rem;
  }

  .last > :global(*) {
    flex: 0 0 7.5rem;
  }

  .last > :global(:last-child) {
    flex: 1;
  }
</style>
