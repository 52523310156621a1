<!-- @component Who won and why, how the story ends, and the way on. -->
<script lang="ts">
  import { standing } from '../../../../engine/core/session';
  import type { SkirmishEvent } from '../../../../engine/skirmish/events';
  import { featsOf } from '../../../../engine/skirmish/queries/standings';
  import { undefeatedOn } from '../../../../engine/skirmish/rules/pieces';
  import { defeatedPoints, verdictsOf } from '../../../../engine/skirmish/rules/scoring';
  import { NONE } from '../../../../engine/skirmish/state';
  import { membersOn, SEATS } from '../../../../engine/skirmish/table';
  import { OBJECTIVE_NAMES, OUTCOME_NAMES, seatName } from '../../../../engine/skirmish/text/names';
  import { majorVerdictText } from '../../../../engine/skirmish/text/verdict-text';
  import { rematchOf } from '../../../play/starting';
  import CoverBackdrop from '../../../play/story/CoverBackdrop.svelte';
  import StoryPage from '../../../play/story/StoryPage.svelte';
  import WaysOn from '../../../play/story/WaysOn.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Prose from '../../../ui/Prose.svelte';
  import EpisodeCover from '../cover/EpisodeCover.svelte';
  import { SIDE_LOOKS } from '../looks';
  import type { Director } from './director.svelte';

  const { director, onclose }: { director: Director; onclose: () => void } = $props();

  const { table, controller, play, sight } = $derived(director);
  const { episode, scenario } = $derived(table);
  const { winner, attacker, outcome, turn } = $derived(sight);
  const { history } = $derived(controller);
  const feats = $derived(
    featsOf(
      table,
      standing(history).flatMap((index) => history[index].events as SkirmishEvent[]),
    ),
  );
  // A rout is won whatever the objectives say.
  const verdicts = $derived(outcome === 'rout' ? [] : verdictsOf(play));
  const ending = $derived(
    scenario.story?.[winner === NONE ? 'draw' : winner === attacker ? 'attacker' : 'defender'],
  );

  const totalOn = (side: number, feat: 'attacks' | 'hits'): number =>
    membersOn(table, side).reduce((sum, { index }) => sum + feats[index][feat], 0);

  function fiercestOn(side: number): string {
    const [{ index, character }] = membersOn(table, side).sort(
      (a, b) => feats[b.index].injuries - feats[a.index].injuries,
    );
    return feats[index].injuries > 0 ? `${character.name}, ${feats[index].injuries}` : '–';
  }
</script>

{#snippet row(heading: string, cell: (side: number) => string | number, scores = false)}
  <tr class={{ scores }}>
    <th scope="row">{heading}</th>
    {#each SEATS as seat, side (seat)}<td>{cell(side)}</td>{/each}
  </tr>
{/snippet}

<StoryPage
  occasion="{episode.title} · {scenario.name}"
  title={winner === NONE ? 'A draw' : `${seatName(SEATS[winner])} wins`}
  subtitle="{OUTCOME_NAMES[outcome!]}, in turn {turn}. {majorVerdictText(play)}"
  wide
>
  {#if ending}<Prose text={ending} />{/if}
  <table aria-label="Standings">
    <thead>
      <tr>
        <td></td>
        {#each SEATS as seat, side (seat)}
          <th>
            <b style:color={SIDE_LOOKS[side].colour}>
              <Icon name={SIDE_LOOKS[side].sign} />
              {seatName(seat)}
            </b>
            {[table.battlegroups[side].name, controller.playerName(seat)].filter(Boolean).join(' · ')}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each verdicts as { objective, seat, points, figures } (objective)}
        {const unit = $derived(objective === 'mining' ? 'ore' : 'influence')}
        {@render row(
          OBJECTIVE_NAMES[objective],
          (side) => `${seat === SEATS[side] ? points : 0}${figures ? ` (${figures[side]} ${unit})` : ''}`,
          true,
        )}
      {/each}
      {@render row('Enemy points defeated', (side) => defeatedPoints(play)[side])}
      {@render row(
        'Undefeated',
        (side) => `${undefeatedOn(play, side).length} of ${membersOn(table, side).length}`,
      )}
      {@render row('Attacks that hit', (side) => `${totalOn(side, 'hits')} of ${totalOn(side, 'attacks')}`)}
      {@render row('Most injuries dealt', fiercestOn)}
    </tbody>
  </table>
  {#snippet backdrop()}<CoverBackdrop {episode}><EpisodeCover {episode} /></CoverBackdrop>{/snippet}
  {#snippet buttons()}
    <WaysOn {controller} {onclose} onward={rematchOf(controller)} />
  {/snippet}
</StoryPage>

<style>
  thead b {
    display: block;
    font: 700 1.2rem/1.2 var(--display);
  }

  tbody th {
    padding-block: 0.2rem;
    font-weight: 400;
  }

  .scores > * {
    color: #6e2a1c;
    font-weight: 700;
  }
</style>
