import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ['{engine,electron,renderer,content}/**/*.test.ts', 'scripts/**/*.test.js'],
    testTimeout: 60_000,
  },
});
