import { defineConfig } from '@playwright/test';
import windowTests from '../../playwright.config.js';

export default defineConfig(windowTests, {
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../../test-results',
  timeout: 300_000,
});
