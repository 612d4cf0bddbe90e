import { defineConfig } from 'vitest/config';

/** These need Chromium, so they run apart: `npm run test:page`. */
const IN_BROWSER = 'test/page/**/*.browser.test.ts';

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'page' ? { include: [IN_BROWSER] } : { include: ['test/**/*.test.ts'], exclude: [IN_BROWSER] }),
    // The tests start real processes, which a busy machine slows.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
  },
}));
