<!-- @component Any card of the draft, with both its sides where it has two. -->
<script lang="ts">
  import type { Thing } from '../../../../../engine/editing/authoring';
  import { type DeckId, fromChallenge, fromEvent } from '../../../../../engine/expedition/content/decks';
  import { championCard, opponentCard } from '../../../../../engine/expedition/content/unit-cards';
  import type { Challenge, Champion, EventCard, Opponent } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import DeckCard from '../../cards/DeckCard.svelte';
  import UnitSheet from '../../cards/UnitSheet.svelte';
  import { lookOf } from '../../looks';

  interface Props {
    list: string;
    thing: Thing;
    index?: number;
    /** For an event. By default, the one with the longest name. */
    deck?: DeckId;
  }

  const { list, thing, index = 0, deck = 'wilderness' }: Props = $props();

  const editor = useEditor();
  const episode = $derived(editor.episode.id);
</script>

{#if list === 'events'}
  <DeckCard {deck} card={fromEvent(thing as EventCard)} {episode} />
{:else if list === 'challenges'}
  <DeckCard deck="{(thing as Challenge).deck}-challenge" card={fromChallenge(thing as Challenge)} {episode} />
{:else}
  {const card = $derived(
    list === 'champions'
      ? championCard(thing as Champion, thing.id, episode)
      : opponentCard(thing as Opponent, thing.id, episode),
  )}
  <UnitSheet {card} look={lookOf(card, index)} />
{/if}
