import { defineConfig } from '@playwright/test';
import windowTests from '../playwright.config.js';

export default defineConfig(windowTests, {
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  timeout: 600_000,
  retries: 0,
});
