<!-- @component What the sections for champions and for opponents share. -->
<script lang="ts" generics="Unit extends Champion | Opponent">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import type { UnitCard } from '../../../../../engine/expedition/content/unit-cards';
  import type { Owner } from '../../../../../engine/expedition/editing/powers/faults';
  import type { Champion, Opponent } from '../../../../../engine/generated/expedition';
  import CardPreview from '../../../../editor/cards/CardPreview.svelte';
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import { useEditor } from '../../../../editor/context';
  import ColourField from '../../../../editor/fields/ColourField.svelte';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import UnitFront from '../../cards/UnitFront.svelte';
  import { lookOf } from '../../looks';
  import PictureFields from './PictureFields.svelte';
  import PowerList from './PowerList.svelte';
  import PrintedCard from './PrintedCard.svelte';

  interface Props {
    owner: Owner;
    about: string;
    cardOf: (unit: Unit, id: string, episode: { id: string }) => UnitCard;
    detail: (unit: Unit) => string;
    numbers: Snippet<[path: string]>;
  }

  const { owner, about, cardOf, detail, numbers }: Props = $props();

  const editor = useEditor();

  const list = $derived(`${owner}s`);
  const isChampion = $derived(owner === 'champion');
  const drawn = (unit: Unit): UnitCard => cardOf(unit, unit.id, editor.episode);
</script>

<CardSection {list} {about} {detail}>
  {#snippet picture(unit, index)}<Medallion {...lookOf(drawn(unit), index)} />{/snippet}
  {#snippet preview(unit, index)}
    {#snippet played()}<UnitFront card={drawn(unit)} look={lookOf(drawn(unit), index)} />{/snippet}
    <CardPreview path={pointer('', list, index)} played={unit.face ? played : undefined}>
      {#snippet printed()}<PrintedCard {list} thing={unit} {index} />{/snippet}
    </CardPreview>
  {/snippet}
  {#snippet form(unit, index)}
    {const path = $derived(pointer('', list, index))}
    {const look = $derived(lookOf(drawn(unit), index))}
    <FieldGroup columns={2}>
      <NameField {list} {index} />
      <EmblemField
        path="{path}/emblem"
        label="Emblem"
        fallback={look.emblem}
        theme={isChampion ? 'Heroes' : 'Monsters'}
      />
    </FieldGroup>
    <TextField path="{path}/epithet" label="Epithet" placeholder="A few words under the name" />
    <TextField path="{path}/description" label="Description" multiline />
    {@render numbers(path)}
    <PowerList unit={path} {owner} list="talents" />
    {#if isChampion}
      <PowerList unit={path} {owner} list="abilities" />
      <PowerList unit={path} {owner} list="items" />
    {/if}
    <FieldGroup title="Look">
      {#if isChampion}<ColourField path="{path}/colour" label="Colour" fallback={look.colour} />{/if}
      <PictureFields {path} kind="unit" />
    </FieldGroup>
    <FieldGroup title="More" folded><IdField {list} {index} /></FieldGroup>
  {/snippet}
</CardSection>
