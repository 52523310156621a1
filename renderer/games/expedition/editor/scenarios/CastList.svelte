<!-- @component A scenario's party or opponents, in order. Until the author changes them, they are the default ones. -->
<script lang="ts">
  import { nameOf } from '../../../../../engine/editing/things';
  import {
    championCard,
    opponentCard,
    type UnitCard,
  } from '../../../../../engine/expedition/content/unit-cards';
  import type { Champion, ExpeditionEpisode, Opponent } from '../../../../../engine/generated/expedition';
  import { useEditor } from '../../../../editor/context';
  import { find } from '../../../../editor/references/find';
  import ReferenceList from '../../../../editor/references/ReferenceList.svelte';
  import ShelfOptions from '../../../../editor/references/ShelfOptions.svelte';
  import Medallion from '../../../../ui/Medallion.svelte';
  import { lookOf } from '../../looks';
  import { KIND_NAMES } from '../../wording';

  const { path, shelf, cast }: { path: string; shelf: 'champions' | 'opponents'; cast: string[] } = $props();

  const WORDS = {
    champions: {
      title: 'Party',
      add: 'Add a champion',
      usual: 'The first three champions, until you choose.',
    },
    opponents: {
      title: 'Opponents',
      add: 'Add an opponent',
      usual: 'The first of each tier, until you choose.',
    },
  };

  const editor = useEditor<ExpeditionEpisode>();

  const members = $derived(cast.map((reference) => ({ reference, ...memberNamed(reference) })));

  function memberNamed(reference: string): { card?: UnitCard; name?: string; detail?: string } {
    const found = find(editor, shelf, reference);
    if (!found) return {};
    const { id, episode, content } = found;
    const card = 'tier' in content ? opponentCard(content, id, episode) : championCard(content, id, episode);
    const kind = (card.kind === 'champion' && card.epithet) || KIND_NAMES[card.kind];
    const detail = episode === editor.episode ? kind : `${kind}, from ${episode.title}`;
    return { card, name: nameOf(card), detail };
  }

  const omits = (id: string): boolean =>
    members.some(({ card, reference }) => (card?.id ?? reference) === id);
  const label = (unit: Champion | Opponent): string =>
    nameOf(unit) + ('tier' in unit ? ` (${unit.tier})` : '');
</script>

<ReferenceList {path} {...WORDS[shelf]} {members} isOrdered mayBeEmpty>
  {#snippet picture({ card }, index)}<Medallion {...lookOf(card!, index)} />{/snippet}
  {#snippet options()}<ShelfOptions shelves={[shelf]} {omits} {label} />{/snippet}
</ReferenceList>
