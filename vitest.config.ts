import { defineConfig } from 'vitest/config';

// The CLI's tests start real processes, which a busy machine slows.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 } });
