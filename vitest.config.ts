import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

/** The tests that need Vite to load their modules: for Svelte's runes, or to put a mock in a module's place. */
const THROUGH_VITE = [
  'test/renderer/{app,i18n,review,ui}/*.test.ts',
  'test/core/drill/doubt.test.ts',
  'test/electron/{main,menu}.test.ts',
];

const SEED = 'test/support/seed.ts';

const common = {
  // Generous, because no test asserts speed and a busy machine must not fail one.
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 120_000 } },
  unstubEnvs: true,
  // Without this, importing `electron` under plain Node starts to download its binary.
  env: { ELECTRON_OVERRIDE_DIST_PATH: 'unused' },
};

/** Vite turns each import into a getter, which makes a search 2.5 times slower. So Node loads the rest, once a worker. */
const plain: TestProjectInlineConfiguration = {
  test: {
    ...common,
    name: 'node',
    include: ['test/**/*.test.ts'],
    exclude: THROUGH_VITE,
    isolate: false,
    experimental: { viteModuleRunner: false, nodeLoader: false },
    setupFiles: ['test/support/typescript.mjs', SEED],
  },
};

const throughVite = (name: string, include: string[]): TestProjectInlineConfiguration => ({
  plugins: [svelte()],
  test: { ...common, name, include, setupFiles: [SEED] },
});

/** `--mode package` runs the slow checks of the packages, and nothing else. */
export default defineConfig(({ mode }) => ({
  test: {
    // By default a core is left idle, which on two is half the machine.
    maxWorkers: mode === 'package' ? 1 : '100%',
    projects:
      mode === 'package'
        ? [throughVite('package', ['test/package/*.check.ts'])]
        : [plain, throughVite('vite', THROUGH_VITE)],
  },
}));
