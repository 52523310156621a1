import { defineConfig } from '@playwright/test';
import windowTests from '../playwright.config.js';

export default defineConfig(windowTests, {
  testDir: '.',
  testMatch: '*.install.ts',
  outputDir: '../test-results',
  timeout: 240_000,
  use: { actionTimeout: 30_000 },
});
