<script lang="ts">
  import type { Report } from '../../../engine/balance/report';
  import { grouped } from '../../../engine/balance/wording';
  import { useEditor } from '../../editor/context';
  import Bar from '../figures/Bar.svelte';
  import { hatchedBackground } from '../figures/hatching';
  import { percentText, rangeText } from '../figures/wording';

  const { report }: { report: Report } = $props();

  const looks = useEditor().module.lab.outcomes;
</script>

<section class="panel">
  <table aria-label="Outcomes">
    <thead>
      <tr>
        <th scope="col"><h2 class="caption">How games end</h2></th>
        <th scope="col" colspan="2"><span class="for-readers">Share</span></th>
        <th scope="col">Very likely</th>
        <th scope="col">Games</th>
      </tr>
    </thead>
    <tbody>
      {#each Object.entries(report.outcomeShares) as [outcome, share] (outcome)}
        {const { label, colour } = $derived(looks[outcome])}
        <tr>
          <th scope="row">
            <span
              class="swatch"
              style:background={hatchedBackground(
                colour,
                Object.keys(report.length.byOutcome).indexOf(outcome),
              )}
            ></span>{label}
          </th>
          <td class="share">{percentText(share.value)}</td>
          <td class="bar"><Bar figure={share} {colour} /></td>
          <td class="range muted">{rangeText(share)}</td>
          <td class="games muted">{grouped(report.outcomes[outcome])}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    position: relative;
    padding: 0.5rem 0.9rem;
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0.08rem 0;
    font-weight: 400;
  }

  th:first-child {
    width: 8.1rem;
    text-align: left;
  }

  thead th,
  .muted {
    color: var(--muted);
    font-size: 0.88rem;
  }

  .caption::after {
    display: none;
  }

  .swatch {
    display: inline-block;
    width: 0.9rem;
    height: 0.9rem;
    vertical-align: -0.1rem;
    margin-right: 0.4rem;
    border-radius: 0.15rem;
  }

  .share {
    width: 2.8rem;
    font-weight: 500;
  }

  .bar {
    padding-left: 0.6rem;
  }

  .range {
    width: 6.6rem;
  }

  .games {
    width: 3.8rem;
  }
</style>
