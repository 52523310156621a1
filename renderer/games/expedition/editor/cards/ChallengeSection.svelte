<script lang="ts">
  import { pointer } from '../../../../../engine/core/problems';
  import { capitalised } from '../../../../../engine/core/words';
  import { fromChallenge } from '../../../../../engine/expedition/content/decks';
  import { ON_A_CARD } from '../../../../../engine/expedition/editing/powers/faults';
  import type { Challenge } from '../../../../../engine/generated/expedition';
  import CardPreview from '../../../../editor/cards/CardPreview.svelte';
  import CardSection from '../../../../editor/cards/CardSection.svelte';
  import { useEditor } from '../../../../editor/context';
  import ChoiceField from '../../../../editor/fields/ChoiceField.svelte';
  import EmblemField from '../../../../editor/fields/EmblemField.svelte';
  import FieldGroup from '../../../../editor/fields/FieldGroup.svelte';
  import IdField from '../../../../editor/fields/IdField.svelte';
  import NameField from '../../../../editor/fields/NameField.svelte';
  import NumberField from '../../../../editor/fields/NumberField.svelte';
  import TextField from '../../../../editor/fields/TextField.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import Segments from '../../../../ui/Segments.svelte';
  import DeckCard from '../../cards/DeckCard.svelte';
  import { DECK_LOOKS } from '../../looks';
  import ChallengeOdds from './ChallengeOdds.svelte';
  import ClauseList from './ClauseList.svelte';
  import PictureFields from './PictureFields.svelte';
  import PrintedCard from './PrintedCard.svelte';

  const list = 'challenges';
  const MOMENTS = [
    { value: 'drawn', label: 'Drawn' },
    { value: 'success', label: 'Passed' },
    { value: 'failure', label: 'Failed' },
  ] as const;

  const editor = useEditor();

  /** What the card in play shows. It follows the part of the form that is being edited. */
  let moment: (typeof MOMENTS)[number]['value'] = $state('drawn');

  const lookOf = ({ deck }: Challenge): { colour: string; emblem: string } => DECK_LOOKS[`${deck}-challenge`];
</script>

<CardSection
  {list}
  about="A challenge is a little story with a test: one thing happens if the champion passes, and another if not."
  detail={({ deck, rating }: Challenge) => `${capitalised(deck)}, rating ${rating}`}
>
  {#snippet picture(challenge)}
    <Medallion colour={lookOf(challenge).colour} emblem={challenge.emblem ?? lookOf(challenge).emblem} />
  {/snippet}
  {#snippet preview(challenge, index)}
    <CardPreview path={pointer('', list, index)}>
      {#snippet printed()}<PrintedCard {list} thing={challenge} />{/snippet}
      {#snippet played()}
        <DeckCard
          deck="{challenge.deck}-challenge"
          card={fromChallenge(challenge)}
          episode={editor.episode.id}
          passed={moment === 'drawn' ? undefined : moment === 'success'}
        />
        <div class="moments"><Segments label="Moment in play" options={MOMENTS} bind:value={moment} /></div>
      {/snippet}
      {#snippet below()}<ChallengeOdds {challenge} />{/snippet}
    </CardPreview>
  {/snippet}
  {#snippet form(challenge, index)}
    {const path = $derived(pointer('', list, index))}
    <div class="part" onfocusin={() => (moment = 'drawn')}>
      <FieldGroup columns={2}>
        <NameField {list} {index} />
        <EmblemField path="{path}/emblem" label="Emblem" fallback={lookOf(challenge).emblem} theme="Places" />
        <ChoiceField path="{path}/deck" label="Deck" />
        <NumberField path="{path}/rating" label="Rating" hint="Two dice and skill must reach it." />
      </FieldGroup>
      <TextField path="{path}/text" label="Story" multiline />
    </div>
    {#each ['success', 'failure'] as const as side (side)}
      <div onfocusin={() => (moment = side)}>
        <FieldGroup title={capitalised(side)}>
          <TextField path="{path}/{side}/text" label="Story of a {side}" multiline />
          <ClauseList path="{path}/{side}/effects" label="Effects of a {side}" setting={ON_A_CARD} />
        </FieldGroup>
      </div>
    {/each}
    <FieldGroup title="Look"><PictureFields {path} kind="challenge" /></FieldGroup>
    <FieldGroup title="More" folded><IdField {list} {index} /></FieldGroup>
  {/snippet}
</CardSection>

<style>
  .part {
    display: grid;
    gap: 0.5rem;
  }

  .moments {
    margin-top: 0.4em;
    font-size: 1.1em;
  }
</style>
