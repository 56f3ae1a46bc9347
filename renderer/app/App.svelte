<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { call, onCommand, onConnection } from '../backend/client.ts';
  import { live } from '../backend/live.svelte.ts';
  import { flushUnsaved, guardUnload } from '../backend/unsaved.ts';
  import { m } from '../i18n/app/index.ts';
  import { locale } from '../i18n/format.ts';
  import { m as storage } from '../i18n/storage/index.ts';
  import Importer from '../library/Importer.svelte';
  import Notice from '../ui/Notice.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import KeyList from './KeyList.svelte';
  import { listenForKeys } from './keys.ts';
  import Rail from './Rail.svelte';
  import Recovery from './Recovery.svelte';
  import { reportFault } from './report.ts';
  import { navigate, parseRoute } from './route.ts';
  import { settings, showSettings } from './settings.svelte.ts';
  import Stage from './Stage.svelte';

  let route = $state.raw(parseRoute(location.hash));
  let showsKeys = $state(false);
  let isConnected = $state(true);

  const stored = live(
    () => call('settings.get').then((loaded) => (showSettings(loaded), loaded)),
    ['settings'],
  );
  const info = live(() => call('app.info'), ['settings']);
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    const system = prefersDark.current ? 'dark' : 'light';
    document.documentElement.dataset.theme = settings.theme === 'system' ? system : settings.theme;
    document.documentElement.lang = locale();
  });

  /** A screen with a search box of its own keeps the key. */
  function search(): void {
    const box = document.querySelector<HTMLInputElement>('main input[type=search]');
    if (box) box.focus();
    else navigate('library', { q: '' });
  }

  onMount(() => listenForKeys({ '?': () => (showsKeys = true), '/': search }));
  onMount(() => onConnection((value) => (isConnected = value)));
  onMount(() =>
    onCommand((command) => {
      if (command.name === 'keys') showsKeys = true;
      if (command.name === 'show') navigate(parseRoute(`#/${command.screen}`).screen, command.params);
    }),
  );
</script>

<svelte:head><title>{m.screens[route.screen]} · Sakiyomi</title></svelte:head>
<svelte:window
  onhashchange={() => (route = parseRoute(location.hash))}
  onbeforeunload={guardUnload}
  onunhandledrejection={(event) => reportFault(event.reason)}
/>
<!-- A hidden tab may be frozen or discarded without another word. -->
<svelte:document onvisibilitychange={flushUnsaved} />

{#if stored.value && info.value?.trouble}
  <Recovery trouble={info.value.trouble} />
{:else if stored.value && info.value}
  <div class="app">
    <Rail screen={route.screen} onkeys={() => (showsKeys = true)} />
    {#key route}<Stage {route} />{/key}
    {#if info.value.isReadOnly}<p class="read-only small" data-tone="warn" role="status">
        {storage.readOnly}
      </p>{/if}
  </div>
{/if}
<KeyList bind:open={showsKeys} />
<Toasts><Importer /></Toasts>
{#if !isConnected}
  <div class="stopped"><Notice tone="bad" role="alert" title={m.stopped}>{m.stoppedHint}</Notice></div>
{/if}

<style>
  .app {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    height: 100dvh;
  }

  .read-only {
    grid-column: 1 / -1;
    padding: var(--space-2) var(--space-4);
    background: var(--tone-soft);
    text-align: center;
  }

  .stopped {
    position: fixed;
    inset: var(--space-4) var(--space-4) auto;
    z-index: 100;
    max-width: 32rem;
    margin-inline: auto;
    border-radius: var(--radius);
    box-shadow: var(--shadow-lg);
  }
</style>
