<!-- @component What the sections for characters and for objects share. -->
<script lang="ts" generics="Content extends Character | Item">
  import type { Snippet } from 'svelte';
  import { pointer } from '../../../../../engine/core/problems';
  import type { Character, Item } from '../../../../../engine/generated/labyrinth';
  import { type CardKind, LISTS } from '../../../../../engine/labyrinth/content/cards';
  import { CARD_SIZES } from '../../../../cards/fitting';
  import CardPreview from '../../../../editor/cards/CardPreview.svelte';
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import ProblemNotes from '../../../../editor/cards/ProblemNotes.svelte';
  import CheckField from '../../../../editor/fields/CheckField.svelte';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import PictureField from '../../../../editor/fields/PictureField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import { ART_HEIGHTS, ART_WIDTH } from '../../cards/art';
  import TokenFace from '../../cards/TokenFace.svelte';
  import { DEFAULT_EMBLEMS } from '../../looks';
  import PrintedCard from './PrintedCard.svelte';
  import TraitList from './TraitList.svelte';

  interface Props {
    kind: CardKind;
    about: string;
    detail: (content: Content) => string;
    fields: Snippet<[path: string, content: Content]>;
  }

  const { kind, about, detail, fields }: Props = $props();

  const list = $derived(LISTS[kind]);
</script>

<CardSection {list} {about} {detail}>
  {#snippet picture(content)}<TokenFace card={{ kind, content }} />{/snippet}
  {#snippet preview(thing, index)}
    <CardPreview path={pointer('', list, index)}>
      {#snippet printed()}<PrintedCard {list} {thing} />{/snippet}
    </CardPreview>
  {/snippet}
  {#snippet form(content, index)}
    {const path = $derived(pointer('', list, index))}
    <FieldGroup columns={2}>
      <NameField {list} {index} />
      <EmblemField
        path="{path}/emblem"
        label="Emblem"
        fallback={DEFAULT_EMBLEMS[kind]}
        theme={kind === 'character' ? 'Heroes' : 'Gear'}
      />
    </FieldGroup>
    {@render fields(path, content)}
    <TraitList card={path} {kind} />
    <FieldGroup title="Story and look">
      <TextField
        path="{path}/description"
        label="Description"
        placeholder="A line or two of story"
        multiline
      />
      <PictureField
        path="{path}/art"
        label="Art"
        hint="Shown above the name, in place of the emblem."
        aspect={ART_WIDTH / ART_HEIGHTS.usual}
        inches={CARD_SIZES.poker.width}
      />
    </FieldGroup>
    <FieldGroup title="More" folded={false}>
      <CheckField
        path="{path}/neutral"
        label="Neutral"
        hint="Never part of a team: a scenario or a room brings it in."
      />
      <ProblemNotes paths={[`${path}/neutral`]} />
      <TextField
        path="{path}/ruling"
        label="Ruling"
        placeholder="Anything that you have settled about it, for the rules"
        multiline
      />
      <IdField {list} {index} />
    </FieldGroup>
  {/snippet}
</CardSection>
