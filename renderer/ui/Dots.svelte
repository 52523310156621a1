<!-- @component The sign of a menu of further actions. -->
<svg viewBox="0 0 16 4" width="0.9em" fill="currentColor" aria-hidden="true">
  {#each [2, 8, 14] as x (x)}<circle cx={x} cy="2" r="1.7" />{/each}
</svg>
