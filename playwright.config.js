import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  // Windows on one display take the keyboard from each other.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only at another try is listed as flaky, and wants mending.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
});
