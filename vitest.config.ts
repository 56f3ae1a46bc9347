import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

/** `--mode package` runs the slow checks of the packages, and nothing else. */
export default defineConfig(({ mode }) => ({
  plugins: [svelte()],
  test: {
    include: [mode === 'package' ? 'test/package/*.check.ts' : 'test/**/*.test.ts'],
    fileParallelism: mode !== 'package',
    // By default a core is left idle, which on two is half the machine.
    maxWorkers: '100%',
    setupFiles: ['test/support/seed.ts'],
    // Generous, because no test asserts speed and a busy machine must not fail one.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Without this, importing `electron` under plain Node starts to download its binary.
    env: { ELECTRON_OVERRIDE_DIST_PATH: 'unused' },
  },
}));
