<!-- @component What lies over the board for a moment: a combat, or a choice that no square can stand for. -->
<script lang="ts">
  import type { Fight } from '../../../../engine/labyrinth/queries/fights';
  import BoardStage from '../../../play/table/BoardStage.svelte';
  import type { Director } from './director.svelte';
  import FightPanel from './FightPanel.svelte';
  import type { TableOffer } from './offers';

  interface Props {
    director: Director;
    offers: TableOffer[];
    question: string;
    fight: Fight | undefined;
    /** The cell that a choice is about. */
    subject: number | undefined;
  }

  const { director, offers, question, fight, subject }: Props = $props();

  const cell = $derived(subject ?? fight?.sides[1].fighters[0].token.at);
</script>

<BoardStage
  staged={offers.filter(({ place }) => place === 'stage')}
  among={offers}
  {question}
  subjectY={cell === undefined ? undefined : director.board?.screenPointOf(director.lie.shown(cell)).y}
>
  {#if fight}<FightPanel {director} {fight} />{/if}
</BoardStage>
