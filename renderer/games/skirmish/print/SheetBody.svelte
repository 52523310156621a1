<!-- @component A character's attacks and abilities, or ruled lines for them. -->
<script lang="ts">
  import { ATTACK_COLUMNS } from '../../../../engine/skirmish/print/character-lines';
  import type { AttackLine, FilledSheet } from '../../../../engine/skirmish/print/faces';
  import Fitted from '../../../print/pieces/Fitted.svelte';

  const { character, isWide }: { character?: FilledSheet; isWide: boolean } = $props();

  const BLANK_ATTACK: AttackLine = { name: '', numbers: ATTACK_COLUMNS.map(() => '') };
  const BLANK_LINES = ['Gear', '', 'Skills and traits', '', '', '', '', ''];

  const attacks = $derived(character?.attacks ?? [BLANK_ATTACK, BLANK_ATTACK]);
</script>

<Fitted least={0.7} content={character}>
  <div class={['body', { blank: !character }]}>
    {#if attacks.length > 0}
      <table>
        <thead>
          <tr>
            <th>Weapon</th>
            {#each ATTACK_COLUMNS as title (title)}<th>{title}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each attacks as { name, numbers }, row (row)}
            <tr>
              <td>{name}</td>
              {#each numbers as number, column (column)}<td>{number}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#if character}
      <div style:columns={isWide ? 2 : undefined}>
        {#each character.entries as { term, usage, text }, nth (nth)}
          <p>
            <b>{term}</b>
            {#if usage}<i>{usage}.</i>{/if}
            {text}
          </p>
        {/each}
      </div>
    {:else}
      {#each BLANK_LINES as label, nth (nth)}<small>{label}</small>{/each}
    {/if}
  </div>
</Fitted>

<style>
  .body {
    font-size: calc(8.8pt * var(--fit, 1));
    line-height: 1.12;
    overflow-wrap: anywhere;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-weight: 700;
  }

  th,
  td {
    width: 28pt;
    padding: 0.1em 0;
    border-bottom: 1px solid var(--faint);
    text-align: center;
  }

  th {
    border-color: var(--rule);
    color: var(--accent);
    font-family: var(--display);
  }

  :is(th, td):first-child {
    width: auto;
    text-align: left;
  }

  p {
    padding-top: 0.35em;
    break-inside: avoid;
  }

  b {
    color: var(--accent);
    font-family: var(--display);
  }

  .blank {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .blank td {
    height: 17pt;
  }

  .blank td + td {
    border-left: 1px solid var(--faint);
  }

  small {
    flex: 1;
    align-content: end;
    border-bottom: 1px solid var(--faint);
    color: var(--ink-soft);
    font: 500 6.5pt/1.4 var(--plain);
  }
</style>
