import { svelte } from '@sveltejs/vite-plugin-svelte';
import { resolve } from 'node:path';
import { defineConfig, type BuildEnvironmentOptions, type EnvironmentOptions } from 'vite';

const at = (path: string): string => resolve(import.meta.dirname, path);

const output = (name: string): BuildEnvironmentOptions => ({
  outDir: at(`dist/${name}`),
  emptyOutDir: true,
  reportCompressedSize: false,
  rolldownOptions: { checks: { bundlerTimings: false } },
  license: { fileName: 'LICENSES.md' },
});

/** Chunks lie beside their entry, as `electron/dist.ts` expects. A thread loads only those of its role. */
const nodeBundle = (name: string, entry: string, format: 'es' | 'cjs'): EnvironmentOptions => ({
  consumer: 'server',
  resolve: { noExternal: true, external: ['electron', 'better-sqlite3'] },
  // The optional native helpers of `ws` are not installed, and a bundler would put empty modules in their place.
  define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
  build: {
    ...output(name),
    target: 'node20',
    copyPublicDir: false,
    rolldownOptions: {
      ...output(name).rolldownOptions,
      input: { index: at(entry) },
      output: { format, chunkFileNames: `[name]-[hash].${format === 'es' ? 'js' : 'cjs'}` },
    },
  },
});

/** `TARGETS=cli,worker npm run build` builds only those. */
const targets = process.env.TARGETS?.split(',');

export default defineConfig({
  root: at('renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [svelte({ configFile: at('svelte.config.js') })],
  builder: {
    async buildApp(builder) {
      for (const [name, environment] of Object.entries(builder.environments)) {
        if (name !== 'ssr' && (targets?.includes(name) ?? true)) await builder.build(environment);
      }
    },
  },
  environments: {
    // The page is read from the local disk, where one large script costs nothing.
    client: { build: { ...output('renderer'), assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 } },
    main: nodeBundle('main', 'electron/main.ts', 'es'),
    preload: nodeBundle('preload', 'electron/preload.ts', 'cjs'),
    worker: nodeBundle('worker', 'electron/backend/threads/worker.ts', 'cjs'),
    cli: nodeBundle('cli', 'electron/cli/index.ts', 'es'),
  },
});
