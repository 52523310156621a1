<!-- @component The line under a canvas: what is pointed at, and its problem or else how to use the tool. -->
<script lang="ts">
  import type { Problem } from '../../../engine/core/problems';

  interface Props {
    /** The name of what is pointed at. */
    pointed?: string;
    description?: string;
    problem?: Pick<Problem, 'severity' | 'message'>;
    hint: string;
  }

  const { pointed, description, problem, hint }: Props = $props();
</script>

<footer>
  <span class="cell one-line" role="status" data-testid="pointed-cell">
    {#if pointed !== undefined}<b>{pointed}</b> {description}{/if}
  </span>
  <span class={['hint one-line', problem?.severity ?? 'muted']} aria-live="polite">
    {problem?.message ?? hint}
  </span>
</footer>

<style>
  footer {
    display: flex;
    align-items: center;
    gap: 1rem;
    height: 1.7rem;
    padding: 0 0.7rem;
    border-top: 1px solid var(--line);
    background: #211811;
    font-size: 0.88rem;
    /* It changes with every cell that is pointed at, and must not make the whole page lay itself out again. */
    contain: strict;
  }

  .cell {
    flex: none;
    max-width: 60%;
  }

  b {
    margin-right: 0.2rem;
    color: var(--brass-bright);
  }

  .hint {
    margin-left: auto;
  }

  .error {
    color: var(--bad);
  }

  .warning {
    color: var(--gold);
  }
</style>
