<script lang="ts">
  /** As scripts/licences.js writes it, once everything has been bundled. */
  interface Notice {
    title: string;
    licence: string;
    text: string;
  }

  const loading: Promise<Notice[]> = fetch('/notices.json').then((response) => response.json());
</script>

<p>
  Portal Tales contains these fonts, emblems and packages. It runs on Electron and Chromium, whose licences
  come with them, as LICENSE.electron.txt and LICENSES.chromium.html.
</p>
{#await loading then notices}
  <div>
    {#each notices as { title, licence, text } (title)}
      <details>
        <summary>{title} <span>{licence}</span></summary>
        <pre>{text}</pre>
      </details>
    {/each}
  </div>
{:catch}
  <p role="alert">This build has no list of them. “npm run build” makes it.</p>
{/await}

<style>
  details {
    border-top: 1px solid #b39b6a;
  }

  summary {
    padding: 0.25rem 0;
    cursor: pointer;
    outline-color: var(--ink);
  }

  span {
    float: right;
    color: var(--ink-soft);
  }

  pre {
    padding: 0.2rem 1rem 0.8rem;
    font: 0.9rem/1.3 var(--plain);
    white-space: pre-wrap;
  }
</style>
